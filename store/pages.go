package store

import (
	"encoding/binary"
	"hash/fnv"
	"os"
)

// The layout of bbolt's file format, version 2, which bbolt's API does not expose. Integers are in native byte order.
const (
	pageHeaderSize   = 16 // ID uint64, flags uint16, element count uint16, overflow page count uint32
	pageElementSize  = 16
	pageIDSize       = 8
	bucketHeaderSize = 16 // root page ID uint64, sequence uint64; if the ID is 0, an inline page follows
	metaPageCount    = 2

	branchPageFlag    = 0x01
	leafPageFlag      = 0x02
	freelistPageFlag  = 0x10
	bucketElementFlag = 0x01

	// Offsets in a meta page, after its page header.
	metaRootOffset      = 16
	metaFreelistOffset  = 32
	metaPageCountOffset = 40
	metaTxIDOffset      = 48
	metaChecksumOffset  = 56

	// extendedFreelistCount as a freelist's element count means that its first element holds the count.
	extendedFreelistCount = 0xffff
)

// A page is the bytes of one bbolt page and its overflow pages.
type page []byte

func (p page) readUint32(offset int) int    { return int(binary.NativeEndian.Uint32(p[offset:])) }
func (p page) readUint64(offset int) uint64 { return binary.NativeEndian.Uint64(p[offset:]) }

func (p page) id() uint64         { return p.readUint64(0) }
func (p page) flags() int         { return int(binary.NativeEndian.Uint16(p[8:])) }
func (p page) elementCount() int  { return int(binary.NativeEndian.Uint16(p[10:])) }
func (p page) overflowCount() int { return p.readUint32(12) }

// A pageFile reads the pages of a data file that is not being written.
type pageFile struct {
	file     *os.File
	pageSize int

	// From the newest valid meta page.
	rootID, freelistID, pageCount uint64
	hasInvalidMeta                bool // the other meta page fails its checksum
}

func newPageFile(file *os.File, pageSize int) (*pageFile, error) {
	f := &pageFile{file: file, pageSize: pageSize}
	var newest page
	for id := range uint64(metaPageCount) {
		content, err := f.readPages(id, 1)
		if err != nil {
			return nil, err
		}
		meta := content[pageHeaderSize:]
		checksum := fnv.New64a()
		_, _ = checksum.Write(meta[:metaChecksumOffset]) // a hash never returns an error
		if checksum.Sum64() != meta.readUint64(metaChecksumOffset) {
			f.hasInvalidMeta = true
		} else if newest == nil || meta.readUint64(metaTxIDOffset) > newest.readUint64(metaTxIDOffset) {
			newest = meta
		}
	}
	if newest == nil {
		return nil, newCorruptionError("both meta pages fail their checksums")
	}
	f.rootID = newest.readUint64(metaRootOffset)
	f.freelistID = newest.readUint64(metaFreelistOffset)
	f.pageCount = newest.readUint64(metaPageCountOffset)
	return f, nil
}

func (f *pageFile) computeOffset(id uint64) int64 { return int64(id) * int64(f.pageSize) }

// readPages returns count pages from id, without validation.
func (f *pageFile) readPages(id uint64, count int) (page, error) {
	content := make(page, count*f.pageSize)
	_, err := f.file.ReadAt(content, f.computeOffset(id))
	return content, err
}

func (f *pageFile) isDataPage(id uint64) bool { return id >= metaPageCount && id < f.pageCount }

// readDataPage returns page id with its overflow pages, after validating its header.
func (f *pageFile) readDataPage(id uint64) (page, error) {
	if !f.isDataPage(id) {
		return nil, newCorruptionError("page %d exceeds the file size", id)
	}
	content, err := f.readPages(id, 1)
	switch {
	case err != nil:
		return nil, err
	case content.id() != id:
		return nil, newCorruptionError("page %d has ID %d", id, content.id())
	case !f.isDataPage(id + uint64(content.overflowCount())):
		return nil, newCorruptionError("the overflow of page %d exceeds the file size", id)
	case content.overflowCount() > 0:
		return f.readPages(id, 1+content.overflowCount())
	}
	return content, nil
}

// readFreelist returns the IDs of the pages that hold no current data.
func (f *pageFile) readFreelist() ([]uint64, error) {
	content, err := f.readDataPage(f.freelistID)
	if err != nil {
		return nil, err
	}
	count, elements := uint64(content.elementCount()), content[pageHeaderSize:]
	if count == extendedFreelistCount {
		count, elements = elements.readUint64(0), elements[pageIDSize:]
	}
	if content.flags() != freelistPageFlag || count > uint64(len(elements)/pageIDSize) {
		return nil, newCorruptionError("the freelist in page %d has an invalid header", f.freelistID)
	}
	ids := make([]uint64, count)
	for i := range ids {
		ids[i] = elements.readUint64(i * pageIDSize)
		if !f.isDataPage(ids[i]) {
			return nil, newCorruptionError("free page %d exceeds the file size", ids[i])
		}
	}
	return ids, nil
}
