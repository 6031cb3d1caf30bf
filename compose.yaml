services:
  paizhuo:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database stays in the volume.
      PAIZHUO_DATABASE: /data/paizhuo.db
    volumes:
      - data:/data
    # Unlike on-failure, this outlasts a reboot. The script keeps restarts two minutes apart.
    restart: unless-stopped
    entrypoint: [sh, /opt/paced.sh]
    command: [run]
    stop_grace_period: 30s

volumes:
  data:
    name: paizhuo
