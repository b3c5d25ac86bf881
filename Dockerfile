FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked && install -d -m 700 /data

# The program carries its own fonts and SQLite. The system's certificates outlive its bundled ones.
FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/target/release/samurai /usr/local/bin/samurai
COPY --from=build --chown=10001:10001 /data /data
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --start-period=5m CMD ["samurai", "status"]
ENTRYPOINT ["samurai"]
CMD ["serve"]
