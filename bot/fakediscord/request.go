package fakediscord

import (
	"errors"
	"io"
	"net/http"
	"strings"
)

const maxRequestBytes = 25 << 20

// request is a REST request whose JSON or multipart body has been read.
type request struct {
	*http.Request
	payload []byte // the JSON body, or the payload_json part
	uploads []upload
}

// upload is a file sent as the multipart field files[index].
type upload struct {
	index, name string
	content     []byte
}

func readRequest(w http.ResponseWriter, r *http.Request) (*request, *apiError) {
	r.Body = http.MaxBytesReader(w, r.Body, maxRequestBytes)
	parsed := &request{Request: r}
	if err := parsed.readBody(); err != nil {
		apiErr := newViolation(http.StatusRequestEntityTooLarge, 40005, "read request body: "+err.Error())
		apiErr.isViolation = r.Context().Err() == nil // a bot may be stopped in the middle of a request
		return nil, apiErr
	}
	return parsed, nil
}

func (r *request) readBody() (err error) {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		r.payload, err = io.ReadAll(r.Body)
		return err
	}
	reader, err := r.MultipartReader()
	if err != nil {
		return err
	}
	for {
		part, err := reader.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		content, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			r.payload = content
		} else {
			r.uploads = append(r.uploads, upload{strings.Trim(part.FormName(), "files[]"), part.FileName(), content})
		}
	}
}
