"""Carries calls to the services over gRPC and Connect, and serves the HTTP ports."""
