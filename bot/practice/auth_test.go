package practice_test

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"forestdeep/bot/practice"
)

// sendGetRequest returns the response's status, its headers and its body.
// For a feed it performs the WebSocket handshake, reports success as status 200, and returns the first update.
func sendGetRequest(t *testing.T, address, host, origin string) (status int, header http.Header, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, http.NoBody)
	requireNoError(t, err)
	request.Host = cmp.Or(host, request.Host)
	if origin != "" {
		request.Header.Set("Origin", origin)
	}
	if strings.HasSuffix(address, "/feed") {
		return readFirstFeedUpdate(t, request)
	}
	response, err := http.DefaultClient.Do(request)
	requireNoError(t, err)
	content, err := io.ReadAll(response.Body)
	requireNoError(t, err)
	requireNoError(t, response.Body.Close())
	return response.StatusCode, response.Header, string(content)
}

func readFirstFeedUpdate(t *testing.T, request *http.Request) (status int, header http.Header, update string) {
	t.Helper()
	request.URL.Scheme = "ws"
	request.Header.Set("Host", request.Host)
	socket, response, err := new(websocket.Dialer).Dial(request.URL.String(), request.Header)
	if errors.Is(err, websocket.ErrBadHandshake) {
		return response.StatusCode, response.Header, ""
	}
	requireNoError(t, err)
	requireNoError(t, response.Body.Close())
	defer socket.Close()
	_, content, err := socket.ReadMessage()
	requireNoError(t, err)
	return http.StatusOK, response.Header, string(content)
}

func TestRequest_RequiresKeyLoopbackHostAndSameOrigin(t *testing.T) {
	pageURL := startWithFakeBot(t).pageURL
	parsedURL, err := url.Parse(pageURL)
	requireNoError(t, err)
	root := "http://" + parsedURL.Host
	for name, c := range map[string]struct {
		base, host, origin string
		expected           int
	}{
		"the page URL":          {pageURL, "", "", http.StatusOK},
		"its own origin":        {pageURL, "", root, http.StatusOK},
		"localhost":             {pageURL, "localhost:" + parsedURL.Port(), "", http.StatusOK},
		"a foreign host":        {pageURL, "example.com", "", http.StatusForbidden},
		"a lookalike host":      {pageURL, "127.0.0.1.example.com", "", http.StatusForbidden},
		"a foreign origin":      {pageURL, "", "https://example.com", http.StatusForbidden},
		"another port's origin": {pageURL, "", "http://127.0.0.1:1", http.StatusForbidden},
		"an opaque origin":      {pageURL, "", "null", http.StatusForbidden},
		"no key":                {root + "/", "", "", http.StatusForbidden},
		"a wrong key":           {root + strings.ToLower(parsedURL.Path), "", "", http.StatusForbidden},
	} {
		for _, path := range []string{"", "main.js", "users/0/feed"} {
			status, header, _ := sendGetRequest(t, c.base+path, c.host, c.origin)
			if status != c.expected || !strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none'") {
				t.Errorf("/%s with %s: got %d %v, expected %d with a CSP", path, name, status, header, c.expected)
			}
		}
	}
}

func TestStart_RejectsNonLoopbackAddress(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0", "127.0.0.1"} {
		_, err := practice.Start(nil, practice.Options{ListenAddress: address, UserNames: []string{"GM"}})
		if err == nil || !strings.Contains(err.Error(), "expected a loopback host") {
			t.Errorf("%s: got %v, expected a loopback address error", address, err)
		}
	}
}

func TestServeFile_ServesHTMLAsDownloadRegardlessOfName(t *testing.T) {
	bot := startWithFakeBot(t)
	_, err := bot.ChannelMessageSendComplex(bot.channelID, &discordgo.MessageSend{Files: []*discordgo.File{
		{Name: "map.png", ContentType: "image/png", Reader: strings.NewReader("<html>hello")},
	}})
	requireNoError(t, err)

	_, _, feed := sendGetRequest(t, bot.pageURL+"users/0/feed", "", "")
	filePath := regexp.MustCompile(`users/0/messages/\d+/files/\d+`).FindString(feed)
	_, header, body := sendGetRequest(t, bot.pageURL+filePath, "", "")
	got := header.Get("Content-Type") + ", " + header.Get("Content-Disposition") + ", " + body
	if expected := "application/octet-stream, attachment; filename=map.png, <html>hello"; got != expected {
		t.Errorf("got %s, expected %s", got, expected)
	}
}
