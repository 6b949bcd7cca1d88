"""The environment that tells a worker its place among the ranks of one host."""

# With torchrun's RANK and WORLD_SIZE. A TCPStore would listen on every interface.
STORE_FILE = "TORCHBRIDGE_STORE_FILE"
GLOO_INTERFACE = "GLOO_SOCKET_IFNAME"
THREADS = "OMP_NUM_THREADS"
