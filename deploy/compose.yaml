# Scorepad behind Caddy, which gets and renews the certificate. See docs/hosting.md.
name: scorepad

services:
  scorepad:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      SCOREPAD_PUBLIC_URL: https://${DOMAIN:?Write DOMAIN=your.domain in the file deploy/.env}
      SCOREPAD_PROXIES: "1"
      SCOREPAD_PASSWORD: ${SCOREPAD_PASSWORD:-}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp" # HTTP/3, which Caddy offers to browsers.
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
