package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

// readTexts skips blank lines.
func readTexts(path string) ([]string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	isJSON := strings.EqualFold(filepath.Ext(path), ".jsonl")
	var texts []string
	for index, line := range strings.Split(strings.TrimPrefix(string(content), "\ufeff"), "\n") {
		text := strings.TrimSpace(line)
		if !utf8.ValidString(text) {
			return nil, fmt.Errorf("%s, line %d: not UTF-8", path, index+1)
		}
		if isJSON && text != "" {
			var record struct{ Text *string }
			if json.Unmarshal([]byte(text), &record) != nil || record.Text == nil {
				return nil, fmt.Errorf(`%s, line %d: not an object with a string "text"`, path, index+1)
			}
			text = *record.Text
		}
		if text != "" {
			texts = append(texts, text)
		}
	}
	if len(texts) == 0 {
		return nil, fmt.Errorf("%s holds no text", path)
	}
	return texts, nil
}
