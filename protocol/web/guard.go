package web

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"oddboard/protocol/web/api"
)

const policy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps other sites out. They could send requests from a visitor's browser, which the Origin
// header gives away, or point a name of their own at this address, which the Host header does.
func guard(hostName string, public *url.URL, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !isOurs(r, hostName) && (public == nil || !isOurs(r, public.Hostname())):
			refuse(w, api.Refuse(http.StatusForbidden,
				fmt.Errorf("this server is not %.64q; use its address, or give that name in --addr or --origin", r.Host)))
		case origin != "" && !strings.EqualFold(origin, "http://"+r.Host) && (public == nil || !strings.EqualFold(origin, public.String())):
			refuse(w, api.Refuse(http.StatusForbidden, fmt.Errorf("a page from %.64q may not use this server; behind a proxy, give --origin", origin)))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOurs ignores the port, so that a forwarded one works.
func isOurs(r *http.Request, hostName string) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	asked, err := netip.ParseAddr(host)
	if err != nil {
		return strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, hostName)
	}
	local, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return asked.IsLoopback() || isTCP && local.AddrPort().Addr().Unmap().WithZone("") == asked.Unmap()
}
