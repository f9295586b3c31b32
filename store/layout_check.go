package store

import "bytes"

// A layoutChecker validates the offsets, lengths and page references of a data file. Tx.Check trusts them, so on a
// corrupt file it can fault or recurse without end, and it does not notice an element count that hides records.
type layoutChecker struct {
	*pageFile
	visited map[uint64]bool
}

// A pageElement is a key with either the value of a leaf page or the child of a branch page.
type pageElement struct {
	key, value []byte
	flags      int
	childID    uint64
}

func checkLayout(file *pageFile) error {
	if _, err := file.readFreelist(); err != nil {
		return err
	}
	checker := layoutChecker{file, map[uint64]bool{}}
	return checker.checkSubtree(file.rootID, nil, bucketElementFlag)
}

// checkSubtree checks page id and its descendants. The page must start with firstKey, unless that is nil, and every
// leaf element must have leafFlags.
func (c layoutChecker) checkSubtree(id uint64, firstKey []byte, leafFlags int) error {
	if c.visited[id] {
		return newCorruptionError("page %d is referenced twice", id)
	}
	c.visited[id] = true
	content, err := c.readDataPage(id)
	if err != nil {
		return err
	}
	elements, _, err := parseElements(content, id)
	if err != nil {
		return err
	}
	if len(elements) == 0 || firstKey != nil && !bytes.Equal(elements[0].key, firstKey) {
		return newCorruptionError("page %d is empty or does not start with its parent's key", id)
	}
	if content.flags() == leafPageFlag {
		return c.checkLeafElements(elements, id, leafFlags)
	}
	for _, element := range elements {
		if err := c.checkSubtree(element.childID, element.key, leafFlags); err != nil {
			return err
		}
	}
	return nil
}

func (c layoutChecker) checkLeafElements(elements []pageElement, pageID uint64, expectedFlags int) error {
	for _, element := range elements {
		if element.flags != expectedFlags {
			return newCorruptionError("key %q has flags %#x, expected %#x", element.key, element.flags, expectedFlags)
		}
		if element.flags != bucketElementFlag {
			continue
		}
		if err := c.checkBucket(element.value, pageID); err != nil {
			return err
		}
	}
	return nil
}

// checkBucket checks the bucket that value, an element of page pageID, describes. The store nests no buckets.
func (c layoutChecker) checkBucket(value page, pageID uint64) error {
	if len(value) >= bucketHeaderSize && value.readUint64(0) != 0 {
		return c.checkSubtree(value.readUint64(0), nil, 0)
	}
	if len(value) < bucketHeaderSize+pageHeaderSize {
		return newCorruptionError("a bucket in page %d is truncated", pageID)
	}
	inline := value[bucketHeaderSize:]
	elements, usedBytes, err := parseElements(inline, pageID)
	if err != nil {
		return err
	}
	if inline.flags() != leafPageFlag || usedBytes != len(inline) {
		return newCorruptionError("an inline bucket in page %d has an invalid header", pageID)
	}
	return c.checkLeafElements(elements, pageID, 0)
}

// parseElements returns the elements of a branch or leaf page, and the number of bytes that the page uses.
// bbolt writes keys and values contiguously, in key order, directly after the element headers.
func parseElements(content page, pageID uint64) (elements []pageElement, usedBytes int, err error) {
	isLeaf := content.flags() == leafPageFlag
	usedBytes = pageHeaderSize + content.elementCount()*pageElementSize
	if !isLeaf && content.flags() != branchPageFlag || usedBytes > len(content) {
		return nil, 0, newCorruptionError("page %d has an invalid header", pageID)
	}
	elements = make([]pageElement, content.elementCount())
	for i := range elements {
		element, headerOffset := &elements[i], pageHeaderSize+i*pageElementSize
		header := content[headerOffset:]
		var position, keyLength, valueLength int
		if isLeaf {
			element.flags, position = header.readUint32(0), header.readUint32(4)
			keyLength, valueLength = header.readUint32(8), header.readUint32(12)
		} else {
			position, keyLength, element.childID = header.readUint32(0), header.readUint32(4), header.readUint64(8)
		}
		data := content[usedBytes:]
		if headerOffset+position != usedBytes || keyLength < 1 || valueLength < 0 || keyLength > len(data)-valueLength {
			return nil, 0, newCorruptionError("element %d of page %d is misplaced or exceeds the page size", i, pageID)
		}
		element.key, element.value = data[:keyLength], data[keyLength:keyLength+valueLength]
		usedBytes += keyLength + valueLength
		if i > 0 && bytes.Compare(elements[i-1].key, element.key) >= 0 {
			return nil, 0, newCorruptionError("key %q of page %d is out of order", element.key, pageID)
		}
	}
	return elements, usedBytes, nil
}
