# Put BOT_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up --build --detach
# For HTTPS, add CADDY_HOST too: docker compose --profile https up --build --detach
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://debertz:${POSTGRES_PASSWORD:?set it in .env}@postgres/debertz
      DEBERTZ_DATA_DIR: /data
      HOST: 0.0.0.0
      PORT: "8080"
    ports:
      - 127.0.0.1:${PORT:-8080}:8080
    volumes:
      - bot:/data
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 15s

  postgres:
    image: postgres:17
    # Failed statements and their details hold cards and names.
    command: postgres -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: debertz
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=debertz]
      interval: 2s
      retries: 30
    restart: unless-stopped

  caddy:
    image: caddy:2
    profiles: [https]
    environment:
      # Not required outright, or Compose would ask for it without the profile too.
      CADDY_HOST: ${CADDY_HOST:-localhost}
      CADDY_APP_PATH: ${CADDY_APP_PATH:-/app}
      CADDY_WEBHOOK_PATH: ${CADDY_WEBHOOK_PATH:-/telegram}
      CADDY_UPSTREAM: bot:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    restart: unless-stopped

volumes:
  bot:
  caddy:
  postgres:
