package fakediscord

import (
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const writeTimeout = 3 * time.Second

// connection is one gateway WebSocket connection.
type connection struct {
	socket   *websocket.Conn
	writeMu  sync.Mutex
	session  *session // nil until IDENTIFY or RESUME succeeds
	lastPong uint64   // greatest ping number echoed so far; guarded by Server.mu
}

// sendFrame writes frame as JSON. On failure it closes the socket, which ends readFrames.
func (c *connection) sendFrame(frame any) {
	if c.writeFrame(frame) != nil {
		_ = c.socket.Close()
	}
}

func (c *connection) writeFrame(frame any) error {
	encoded, err := encodeJSON(frame)
	if err != nil {
		return err
	}
	c.writeMu.Lock()
	defer c.writeMu.Unlock()
	if err := c.socket.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return c.socket.WriteMessage(websocket.TextMessage, encoded)
}

func (c *connection) sendControlFrame(messageType int, data []byte) {
	_ = c.socket.WriteControl(messageType, data, time.Now().Add(time.Second)) // readFrames detects a broken socket
}

// closeWithCode closes the socket, first sending a close frame unless closeCode is 0.
func (c *connection) closeWithCode(closeCode int) {
	if closeCode != 0 {
		c.sendControlFrame(websocket.CloseMessage, websocket.FormatCloseMessage(closeCode, ""))
	}
	_ = c.socket.Close()
}
