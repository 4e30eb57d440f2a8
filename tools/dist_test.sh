#!/usr/bin/env bash
# `mmsar test` in several processes. Across machines, set NNODES, NODE_RANK and MASTER_ADDR on each.
set -euo pipefail
if [ $# -lt 3 ]; then
  echo "usage: $0 CONFIG CHECKPOINT PROCESSES [options of mmsar test]" >&2
  exit 2
fi
exec "${PYTHON:-python}" -m torch.distributed.run --nproc-per-node "$3" --nnodes "${NNODES:-1}" \
  --node-rank "${NODE_RANK:-0}" --master-addr "${MASTER_ADDR:-127.0.0.1}" --master-port "${PORT:-29500}" \
  -m mmsar test "$1" "$2" --launcher pytorch "${@:4}"
