#!/bin/sh
# Prints what a host's networks are, in sections that each begin with "== NAME". It only reads, and needs no root.

export LC_ALL=C
PATH=$PATH:/usr/sbin:/sbin
# nproc would obey these.
unset OMP_NUM_THREADS OMP_THREAD_LIMIT

echo '== name'
uname -n
echo '== cpus'
nproc 2>/dev/null
echo '== cores'
cat /sys/devices/system/cpu/cpu[0-9]*/topology/thread_siblings_list 2>/dev/null

# An old ip has no -j, some print JSON that is broken, and BusyBox's has no -d. So the plain forms go too.
echo '== json'
ip -j -d addr show 2>/dev/null
printf '\n== links\n'
ip -o -d link show 2>/dev/null || ip -o link show 2>/dev/null
echo '== addresses'
ip -o addr show 2>/dev/null
echo '== routes'
ip route show 2>/dev/null | grep '^default'

echo '== net'
if cd /sys/class/net 2>/dev/null; then
  grep -s . /dev/null ./*/speed ./*/uevent ./*/dev_port ./*/bonding/mode
fi

echo '== infiniband'
if cd /sys/class/infiniband 2>/dev/null; then
  grep -s . /dev/null ./*/node_type ./*/hca_type ./*/board_id ./*/parent ./*/device/uevent
  for file in link_layer state phys_state rate lid sm_lid gids/0 gid_attrs/ndevs/0; do
    grep -s . /dev/null ./*/ports/*/"$file"
  done
  for interface in ./*/device/net/*; do
    [ -e "$interface" ] && printf '%s:%s\n' "${interface%/*}" "${interface##*/}"
  done
fi
echo '== end'
