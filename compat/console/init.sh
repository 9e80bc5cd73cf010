#!/busybox sh
# shellcheck shell=dash disable=SC2154
# The qemu machine's first process. Its root is the host's, read-only, and the test's folder is the player's home. The
# kernel's command line sets $player_id. Root gets a shell on the serial port, and the player one on two consoles.
set -e

/busybox mkdir -p /bin /host /proc
/busybox mount -t proc proc /proc
/busybox --install -s /bin
for module in /modules/*; do
    insmod "$module"
done

mount -t 9p -o trans=virtio,msize=512000,cache=loose,ro host /host
for folder in home run tmp; do
    mount -t tmpfs tmpfs /host/$folder
done
mount -t devtmpfs devtmpfs /host/dev
mount -t proc proc /host/proc
mount -t sysfs sysfs /host/sys
mkdir /host/home/player
mount -t 9p -o trans=virtio,msize=512000 home /host/home/player
printf 'root:x:0:\nvideo:x:44:\ninput:x:104:\nplayer:x:%s:\n' "$player_id" >/group
mount --bind /group /host/etc/group

# As udev does, mdev gives a device its group only after it has appeared.
mkdir /etc /sys
cp /group /etc
printf 'input/event.* 0:104 660\ndri/.* 0:44 660\ntty[12] %s:0 600\n.* 0:0 666\n' "$player_id" >/etc/mdev.conf
mount --bind /host/dev /dev
mount --bind /host/sys /sys
mdev -d

for console in 1 2; do
    setsid -c chroot /host /usr/bin/setpriv --reuid "$player_id" --regid "$player_id" --groups 44,104 \
        env -i -C /home/player HOME=/home/player PATH=/run:/usr/bin:/bin PS1="tty$console\$ " SDL_AUDIODRIVER=dummy \
        NIEBLA_TRIAL_SECONDS=600 /bin/sh <>/dev/tty$console >&0 2>&0 &
done
echo "The machine is ready."
exec chroot /host /bin/sh
