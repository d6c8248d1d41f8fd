# Needs POSTGRES_PASSWORD, in the environment or in .env. See docs/hosting.md.

x-torshov: &torshov
  build: .
  restart: unless-stopped
  volumes:
    - data:/data
  environment:
    DATABASE_URL: postgres://torshov:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/torshov
    REDIS_URL: redis://redis/0
    TORSHOV_SITE_URL: ${TORSHOV_SITE_URL:-}
    TORSHOV_TIME_ZONE: ${TORSHOV_TIME_ZONE:-UTC}
    TORSHOV_PROXY_COUNT: ${TORSHOV_PROXY_COUNT:-0}
    TORSHOV_MAIL_FROM: ${TORSHOV_MAIL_FROM:-}
    TORSHOV_WEBHOOK_NETWORKS: ${TORSHOV_WEBHOOK_NETWORKS:-}
    EMAIL_URL: ${EMAIL_URL:-}

services:
  web:
    <<: *torshov
    command: sh -c "torshov migrate && exec gunicorn torshov.wsgi --bind 0.0.0.0:8000 --workers 2 --threads 4"
    ports:
      - ${TORSHOV_PORT:-127.0.0.1:8000}:8000
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *torshov
    command: celery -A torshov worker --concurrency 2
    depends_on:
      web: {condition: service_healthy}

  beat:
    <<: *torshov
    command: celery -A torshov beat
    depends_on:
      web: {condition: service_healthy}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: torshov
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, torshov]
      interval: 5s
      retries: 20

  redis:
    image: redis:7
    restart: unless-stopped

volumes:
  data:
  postgres:
