FROM python:3.13-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 TORSHOV_DATA_DIR=/data
COPY requirements.txt /source/
RUN pip install -r /source/requirements.txt
COPY . /source
RUN pip install --no-deps /source && rm -r /source && useradd torshov && install -d -o torshov /data

USER torshov
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["torshov", "serve", "--host", "0.0.0.0"]
