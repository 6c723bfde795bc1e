"""The gRPC services: tokens, limits, and conversion to and from protobuf."""
