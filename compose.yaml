# Put POSTGRES_PASSWORD and Makegood's own variables in .env, and your TLS proxy in front of port 8000.
services:
  web:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgres://makegood:${POSTGRES_PASSWORD:?}@postgres/makegood
      REDIS_URL: redis://redis
    ports: ["127.0.0.1:8000:8000"]
    volumes: [home:/data]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    stop_grace_period: 30s
    restart: unless-stopped
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: makegood
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: {test: [CMD, pg_isready, -h, localhost, -U, makegood], interval: 2s, retries: 30}
    restart: unless-stopped
  redis:
    image: redis:8
    restart: unless-stopped
volumes:
  home:
  postgres:
