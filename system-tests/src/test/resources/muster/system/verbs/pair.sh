#!/usr/bin/env bash
# Runs on node1 of `lab/rdma --pair`: pair.sh PRODUCT CLASSES. Each section starts with "== NAME".
product=$1 classes=$2
# Under emulation the optimising compiler costs more than it gains.
java=(java -XX:TieredStopAtLevel=1 -cp "$classes")
cp -r "$product/lib/runtime" /tmp/jars
mkdir -p /tmp/jars/muster/system
cp -r "$classes/muster/system/verbs" /tmp/jars/muster/system/
chmod -R a+rX /tmp/jars
report=("$MUSTER_JDK/bin/java" -Xint -XX:-UsePerfData -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED
  -cp '/tmp/jars/*:/tmp/jars' muster.system.verbs.PortReport)
as_nobody=(setpriv --reuid 65534 --regid 65534 --clear-groups)

run() {
  "$product/bin/muster" run --timeout 400 "$@"
  echo "status $?"
}

packets() {
  cat /sys/class/infiniband/rxe0/ports/1/hw_counters/rcvd_pkts
}

echo "== discover"
"$product/bin/muster" discover localhost

echo "== contract"
run --mca btl self,sm,openib -H node1:2,node2:1 "${java[@]}" muster.system.mpi.MessageContract
echo "== packets"
packets

echo "== locked memory"
(ulimit -l 64 && "${as_nobody[@]}" "${report[@]}")
echo "== permission"
chmod 600 /dev/infiniband/uverbs*
"${as_nobody[@]}" "${report[@]}"
echo "== provider"
unshare --mount sh -c 'mount -t tmpfs none /etc/libibverbs.d && exec "$@"' sh "${report[@]}"
echo "== library"
# shellcheck disable=SC2016 # The inner shell expands them.
unshare --mount sh -c 'mount --bind /dev/null "$0" && exec "$@"' \
  "$(realpath /usr/lib/*/libibverbs.so.1)" "${report[@]}" 2>&1 | grep ^rxe

echo "== pulled cable"
run -H node2:1,node1:1 "${java[@]}" muster.system.verbs.PulledCable
echo "== port down"
run --mca btl_tcp_if_include ctl0 -H node1:1,node2:1 java -XX:TieredStopAtLevel=1 \
  -cp "$product/examples/muster-examples.jar" muster.examples.Ring
