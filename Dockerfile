FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/forestdeep ./cmd/forestdeep
RUN mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/forestdeep /forestdeep
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV FORESTDEEP_DATA=/data
VOLUME /data
ENTRYPOINT ["/forestdeep"]
CMD ["serve"]
