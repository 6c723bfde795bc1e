"""The game-neutral core. It is pure: no I/O, clock, protobuf or gRPC."""
