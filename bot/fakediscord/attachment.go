package fakediscord

import (
	"crypto/rand"
	"net/http"
	"net/url"
)

// MaxFileBytes is the maximum size of an attachment.
const MaxFileBytes = 10 << 20

// File is an attachment.
type File struct {
	ID, Name string
	AltText  string
	Bytes    []byte

	signature string // required in the URL's query, as on Discord's CDN
}

// UploadFile stores a member's file and returns its ID, which is the value of an attachment option.
func (s *Server) UploadFile(name string, content []byte) string {
	file := s.newFile(name, content)
	s.updateState(func() { s.files[file.ID] = file })
	return file.ID
}

func (s *Server) newFile(name string, content []byte) File {
	return File{ID: s.generateID(), Name: name, Bytes: content, signature: rand.Text()}
}

// toJSON returns the attachment object, with a download URL under origin.
func (f File) toJSON(origin string) jsonObject {
	downloadURL := origin + "/attachments/" + f.ID + "/" + url.PathEscape(f.Name) + "?hm=" + f.signature
	return jsonObject{
		"id": f.ID, "filename": f.Name, "size": len(f.Bytes), "content_type": http.DetectContentType(f.Bytes),
		"url": downloadURL, "proxy_url": downloadURL,
	}
}

func (s *Server) serveAttachment(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	file, ok := s.files[r.PathValue("id")]
	s.mu.Unlock()
	if !ok || r.URL.Query().Get("hm") != file.signature {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(file.Bytes)
}
