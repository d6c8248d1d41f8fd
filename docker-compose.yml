# Needs POSTGRES_PASSWORD, in the environment or in .env. See docs/hosting.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # Unlike the default, it rotates.

x-torshov: &torshov
  <<: *service
  build: .
  stop_grace_period: 40s
  volumes:
    - data:/data
  environment:
    DATABASE_URL: postgres://torshov@postgres:5432/torshov
    # Outside the URL, a password needs no escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis:6379/0
    TORSHOV_HEARTBEAT_FILE: /tmp/heartbeat
    TORSHOV_SITE_URL: ${TORSHOV_SITE_URL:-}
    TORSHOV_TIME_ZONE: ${TORSHOV_TIME_ZONE:-UTC}
    TORSHOV_PROXY_COUNT: ${TORSHOV_PROXY_COUNT:-0}
    TORSHOV_API_RATE: ${TORSHOV_API_RATE:-}
    TORSHOV_LOG_LEVEL: ${TORSHOV_LOG_LEVEL:-INFO}
    TORSHOV_SWEEP_SECONDS: ${TORSHOV_SWEEP_SECONDS:-}
    TORSHOV_LEASE_SECONDS: ${TORSHOV_LEASE_SECONDS:-}
    TORSHOV_MAIL_FROM: ${TORSHOV_MAIL_FROM:-}
    TORSHOV_WEBHOOK_NETWORKS: ${TORSHOV_WEBHOOK_NETWORKS:-}
    EMAIL_URL: ${EMAIL_URL:-}

x-celery: &celery
  <<: *torshov
  depends_on:
    web: {condition: service_healthy}  # It has migrated by then.
    redis: {condition: service_healthy}
  healthcheck:
    test: [CMD-SHELL, 'find "$$TORSHOV_HEARTBEAT_FILE" -mmin -2 | grep -q .']
    interval: 15s
    start_period: 2m

services:
  web:
    <<: *torshov
    command: torshov serve --host 0.0.0.0 --port 8000
    ports:
      - ${TORSHOV_PORT:-127.0.0.1:8000}:8000
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 5m

  worker:
    <<: *celery
    command: celery -A torshov worker --concurrency 2 --without-mingle --without-gossip

  beat:
    <<: *celery
    command: celery -A torshov beat

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: torshov
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, torshov]
      interval: 5s
      retries: 20

  redis:
    <<: *service
    image: redis:7
    # All pending work is in PostgreSQL, so Redis keeps nothing.
    command: redis-server --port 6379 --save ""
    healthcheck:
      test: [CMD-SHELL, redis-cli -p 6379 ping | grep -q PONG]
      interval: 5s

volumes:
  data:
  postgres:
