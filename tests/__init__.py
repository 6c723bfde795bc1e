import os

# Before gRPC is imported. Its fork handlers can abort a child, such as pg_ctl, that is started
# while calls are under way.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
