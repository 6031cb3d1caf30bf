# PostgreSQL and two processes of the bot. See docs/hosting.md.
name: paizhuo-cluster

x-bot: &bot
  build:
    context: .
    args:
      EXTRAS: "[postgres]"
  env_file: .env
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  entrypoint: [sh, /opt/paced.sh]
  command: [run]
  stop_grace_period: 30s

x-shared: &shared
  PAIZHUO_DATABASE: postgresql://paizhuo@postgres/paizhuo
  # Not in the URL, where some characters would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:?Add a line POSTGRES_PASSWORD=... to .env}
  PAIZHUO_SHARDS: 2

services:
  first:
    <<: *bot
    environment:
      <<: *shared
      PAIZHUO_SHARD_IDS: 0

  second:
    <<: *bot
    environment:
      <<: *shared
      PAIZHUO_SHARD_IDS: 1

  # It publishes no port, so only the bot's containers can reach it.
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: paizhuo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, paizhuo]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
