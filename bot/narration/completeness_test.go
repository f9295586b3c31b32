package narration

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// parseFunctions returns the function and method declarations of the Go files in directory.
func parseFunctions(t *testing.T, directory string) []*ast.FuncDecl {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(directory, "*.go"))
	if err != nil {
		t.Fatal(err)
	}
	var functions []*ast.FuncDecl
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok {
				functions = append(functions, function)
			}
		}
	}
	return functions
}

// listReceiverTypes returns the qualified names of the types in package rules that declare methodName.
func listReceiverTypes(t *testing.T, methodName string) []string {
	t.Helper()
	var names []string
	for _, function := range parseFunctions(t, "../../rules") {
		if function.Recv != nil && function.Name.Name == methodName {
			names = append(names, "rules."+strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*"))
		}
	}
	return names
}

// listSwitchCases returns the case expressions in this package's function functionName.
func listSwitchCases(t *testing.T, functionName string) []string {
	t.Helper()
	var cases []string
	for _, function := range parseFunctions(t, ".") {
		if function.Name.Name != functionName {
			continue
		}
		for node := range ast.Preorder(function) {
			if clause, ok := node.(*ast.CaseClause); ok && len(clause.Body) > 0 {
				for _, expression := range clause.List {
					cases = append(cases, types.ExprString(expression))
				}
			}
		}
	}
	return cases
}

func TestTypeSwitches_CoverEveryImplementation(t *testing.T) {
	for _, test := range []struct {
		markerMethod, functionName string
		minimumCount               int
	}{
		{"category", "renderEvent", 70},
		{"isMossTruth", "describeTruth", 4},
	} {
		typeNames, cases := listReceiverTypes(t, test.markerMethod), listSwitchCases(t, test.functionName)
		if len(typeNames) < test.minimumCount {
			t.Errorf("got %d types with %s, expected at least %d", len(typeNames), test.markerMethod, test.minimumCount)
		}
		for _, typeName := range typeNames {
			if !slices.Contains(cases, typeName) {
				t.Errorf("%s has no case for %s", test.functionName, typeName)
			}
		}
	}
}
