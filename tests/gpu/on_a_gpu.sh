#!/bin/sh
# Runs a command on this machine's Intel GPU. If it has none, OpenVINO's real GPU plugin runs on the CPU, as an Iris Xe.
# That needs Linux on x86-64, a C compiler, and about 1 GB in .gpu-emulation.
#   tests/gpu/on_a_gpu.sh .venv/bin/monet-ov devices
set -eu
here=$(cd "$(dirname "$0")" && pwd)
python=$here/../../.venv/bin/python
home=$here/../../.gpu-emulation

if "$python" -c 'import monet_ov; exit(not any(d.name.startswith("GPU") and not d.hint for d in monet_ov.devices()))'; then
    exec "$@"
fi

# Intel's OpenCL runtime for CPUs. It brings the loader, and a TBB that is newer than OpenVINO's and must load first.
[ -e "$home/runtime/lib/libimf.so" ] ||
    "$python" -m pip install --quiet --ignore-installed --prefix "$home/runtime" \
        'intel-opencl-rt==2026.2.*' 'intel-cmplr-lib-rt==2026.2.*' >&2
mkdir -p "$home/vendors"
echo "$home/runtime/lib/libintelocl.so" > "$home/vendors/intel.icd"
[ "$home/layer.so" -nt "$here/layer.c" ] || cc -shared -fPIC -O1 -o "$home/layer.so" "$here/layer.c"

export OCL_ICD_VENDORS="$home/vendors" OPENCL_LAYERS="$home/layer.so"
export LD_LIBRARY_PATH="$home/runtime/lib" LD_PRELOAD="$home/runtime/lib/libtbb.so.12"
exec "$@"
