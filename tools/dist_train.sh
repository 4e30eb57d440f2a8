#!/usr/bin/env bash
# `mmsar train` in several processes. Across machines, set NNODES, NODE_RANK and MASTER_ADDR on each.
set -euo pipefail
if [ $# -lt 2 ]; then
  echo "usage: $0 CONFIG PROCESSES [options of mmsar train]" >&2
  exit 2
fi
exec "${PYTHON:-python}" -m torch.distributed.run --nproc-per-node "$2" --nnodes "${NNODES:-1}" \
  --node-rank "${NODE_RANK:-0}" --master-addr "${MASTER_ADDR:-127.0.0.1}" --master-port "${PORT:-29500}" \
  -m mmsar train "$1" --launcher pytorch "${@:3}"
