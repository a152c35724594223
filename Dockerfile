FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN scripts/build-static /image/noughts && scripts/licences >/image/THIRD-PARTY.txt \
  && cp LICENSE-* /image && install -d -o 65532 -g 65532 -m 700 /image/data

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV NOUGHTS_ADDR=0.0.0.0:3000 NOUGHTS_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=5s CMD ["/noughts", "health"]
ENTRYPOINT ["/noughts"]
