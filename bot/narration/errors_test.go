package narration

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"forestdeep/rules/ruleerror"
)

// parseModule returns the module's non-test source files.
func parseModule(t *testing.T) (files []*ast.File) {
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		files = append(files, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func unquoteLiteral(expression ast.Expr) string {
	text, _ := strconv.Unquote(types.ExprString(expression))
	return text
}

// findErrorCodes maps the qualified name of each ruleerror.Code constant to its value.
func findErrorCodes(files []*ast.File) map[string]ruleerror.Code {
	codes := map[string]ruleerror.Code{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if ok && len(spec.Values) == 1 && spec.Type != nil && types.ExprString(spec.Type) == "ruleerror.Code" {
				codes[file.Name.Name+"."+spec.Names[0].Name] = ruleerror.Code(unquoteLiteral(spec.Values[0]))
			}
		}
	}
	return codes
}

func TestErrorTemplates_MatchDeclaredCodes(t *testing.T) {
	declaredBy := map[ruleerror.Code]string{}
	for name, code := range findErrorCodes(parseModule(t)) {
		if other, ok := declaredBy[code]; ok {
			t.Errorf("%s and %s share the code %q", name, other, code)
		}
		declaredBy[code] = name
		if errorTemplates()[code] == "" {
			t.Errorf("%s (%q) has no wording in assets/errors", name, code)
		}
	}
	for code := range errorTemplates() {
		if declaredBy[code] == "" {
			t.Errorf("assets/errors has wording for the undeclared code %q", code)
		}
	}
}

func TestErrorTemplates_GetAValueForEachPlaceholder(t *testing.T) {
	files := parseModule(t)
	codes := findErrorCodes(files)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || types.ExprString(call.Fun) != "ruleerror.New" {
				continue
			}
			name := types.ExprString(call.Args[0])
			if !strings.Contains(name, ".") {
				name = file.Name.Name + "." + name
			}
			var valueNames []string
			for pair := range slices.Chunk(call.Args[1:], 2) {
				valueNames = append(valueNames, unquoteLiteral(pair[0]))
			}
			for _, match := range placeholderPattern.FindAllStringSubmatch(errorTemplates()[codes[name]], -1) {
				if !slices.Contains(valueNames, match[1]) {
					t.Errorf("ruleerror.New(%s) passes %v, expected a value for %s", name, valueNames, match[0])
				}
			}
		}
	}
}
