package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/klauspost/compress/zlib"
)

// compressionLevel is the zlib level. Higher levels cost much more time than they save in file size.
const compressionLevel = 2

// EncodePNG encodes the canvas as an indexed-color PNG. It does not use image/png, whose deflate implementation
// cannot be replaced and would account for most of a map's rendering time.
func (c *Canvas) EncodePNG() ([]byte, error) {
	compressed, err := compressPixels(c.pixels)
	if err != nil {
		return nil, err
	}

	const bitDepth, indexedColorType = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(c.Width))
	header = binary.BigEndian.AppendUint32(header, uint32(c.Height))
	header = append(header, bitDepth, indexedColorType, 0, 0, 0)
	var colors []byte
	for _, color := range c.palette.colors {
		colors = append(colors, byte(color>>16), byte(color>>8), byte(color))
	}

	file := slices.Grow([]byte("\x89PNG\r\n\x1a\n"), len(compressed)+1024)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", colors)
	file = appendChunk(file, "IDAT", compressed)
	return appendChunk(file, "IEND", nil), nil
}

func compressPixels(pixels []uint8) ([]byte, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, len(pixels)/3))
	writer, err := zlib.NewWriterLevel(buffer, compressionLevel)
	if err != nil {
		return nil, err
	}
	if _, err := writer.Write(pixels); err != nil {
		return nil, err
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

func appendChunk(file []byte, chunkType string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, chunkType...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
