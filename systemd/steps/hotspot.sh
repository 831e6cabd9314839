# The Wi-Fi that phones join where there is no other. It stays off until the touchscreen asks.

countries=/usr/share/zoneinfo/iso3166.tab

can_have_hotspot() {
    command -v nmcli >/dev/null
}

# Raspberry Pi OS blocks the radio until then.
country_is_unset() {
    command -v raspi-config >/dev/null && ! raspi-config nonint get_wifi_country >/dev/null 2>&1
}

is_country() {
    grep -v '^#' "$countries" | cut -f 1 | grep -qxF -e "$1"
}

in_capitals() {
    printf %s "$1" | tr -d '[:space:]' | tr '[:lower:]' '[:upper:]'
}

ask_country() {
    [ -z "$country$yes" ] && country_is_unset || return 0
    while :; do
        printf 'Wi-Fi stays off until its country is set. Which is it (FR, BE, GB...; Enter to skip)? '
        read -r country || country=""
        country=$(in_capitals "$country")
        if [ -z "$country" ] || is_country "$country"; then
            return 0
        fi
        echo "$country is not a country's two-letter code."
    done
}

set_country() {
    if [ -n "$country" ] && command -v raspi-config >/dev/null; then
        raspi-config nonint do_wifi_country "$country" || echo "The Wi-Fi country could not be set."
    elif country_is_unset; then
        echo "No Wi-Fi country is set, so phones have no Wi-Fi: run this again with --country=FR."
    fi
}

# An upgrade keeps the name and the password, which phones remember.
add_hotspot() {
    can_have_hotspot && [ ! -e "$hotspot_file" ] || return 0
    profile=$(hotspot_profile)
    printf '%s\n' "$profile" | put /dev/stdin "$hotspot_file" 0600
    reload_profiles
}

# A Pi's radio cannot do protected management frames as an access point, and phones shun TKIP.
# Left to choose, NetworkManager may take channel 13, which not every country or phone allows.
hotspot_profile() {
    nmcli --offline connection add type wifi con-name "$account" autoconnect no \
        ssid "Table-Companion-$(random_letters 4)" wifi.mode ap wifi.band bg wifi.channel 6 \
        wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp \
        wifi-sec.pmf disable wifi-sec.psk "$(random_letters 14)" \
        ipv4.method shared ipv6.method disabled
}

# None that could be read as another.
random_letters() {
    LC_ALL=C tr -dc 'a-hjkmnp-z2-9' </dev/urandom 2>/dev/null | head -c "$1"
}

remove_hotspot() {
    [ -e "$hotspot_file" ] || return 0
    rm "$hotspot_file"
    reload_profiles
}

reload_profiles() {
    if booted && systemctl is-active --quiet NetworkManager; then
        nmcli connection reload
    fi
}
