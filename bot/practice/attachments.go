package practice

import (
	"fmt"
	"mime"
	"net/http"
	"slices"

	"forestdeep/bot/fakediscord"
)

// fileView is the template data of an attachment.
type fileView struct {
	Name, AltText, Path, Size string
	IsImage                   bool
}

// detectImageType detects the content type from the bytes of f, ignoring its name.
// ok is true only for image types that cannot contain scripts.
func detectImageType(f fakediscord.File) (contentType string, ok bool) {
	contentType = http.DetectContentType(f.Bytes)
	return contentType, slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp"}, contentType)
}

func (v messageView) newFileView(f fakediscord.File) *fileView {
	_, isImage := detectImageType(f)
	return &fileView{
		Name: f.Name, AltText: f.AltText, Path: v.Path() + "/files/" + f.ID, IsImage: isImage,
		Size: fmt.Sprintf("%.2f KB", float64(len(f.Bytes))/1024),
	}
}

// FindImage returns the image attachment that an embed's url refers to, or nil. External images are not displayed.
func (v messageView) FindImage(url string) *fileView {
	for _, f := range v.Files {
		if url == "attachment://"+f.Name {
			if file := v.newFileView(f); file.IsImage {
				return file
			}
		}
	}
	return nil
}

// ListAttachments returns the files that no embed displays.
func (v messageView) ListAttachments() []*fileView {
	embedded := map[string]bool{}
	for _, e := range v.Embeds {
		if e.Image != nil {
			embedded[e.Image.URL] = true
		}
		if e.Thumbnail != nil {
			embedded[e.Thumbnail.URL] = true
		}
	}
	var files []*fileView
	for _, f := range v.Files {
		if file := v.newFileView(f); !file.IsImage || !embedded["attachment://"+f.Name] {
			files = append(files, file)
		}
	}
	return files
}

// serveFile serves an image inline and any other file as a download, so that
// an HTML attachment never executes with the page's origin and access key.
func (s *userSession) serveFile(w http.ResponseWriter, r *http.Request) {
	message, _ := s.findMessage(r)
	i := slices.IndexFunc(message.Files, func(f fakediscord.File) bool { return f.ID == r.PathValue("file") })
	if i < 0 {
		http.NotFound(w, r)
		return
	}
	file, disposition := message.Files[i], "inline"
	contentType, ok := detectImageType(file)
	if !ok {
		contentType, disposition = "application/octet-stream", "attachment"
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
	_, _ = w.Write(file.Bytes)
}
