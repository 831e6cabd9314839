#!/bin/sh
# In the VM: a display manager that is enabled as LightDM is, and draws nothing.
set -eu

cat >/etc/systemd/system/desktop.service <<END
[Service]
ExecStart=/bin/sleep infinity
[Install]
Alias=display-manager.service
END
systemctl set-default graphical.target
systemctl enable --now desktop.service
