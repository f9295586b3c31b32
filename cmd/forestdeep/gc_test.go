package main

import (
	"strings"
	"testing"

	"forestdeep/cmd/internal/testenv"
)

func TestConfigureGC_AppliesDefaultsUnlessOverridden(t *testing.T) {
	for _, testCase := range []struct{ variables, expectedMetrics []string }{
		{nil, []string{"go_gc_gogc_percent 400", "go_gc_gomemlimit_bytes 3.670016e+08"}},
		{[]string{"GOGC=50"}, []string{"go_gc_gogc_percent 50", "go_gc_gomemlimit_bytes 3.670016e+08"}},
		{[]string{"GOMEMLIMIT=1000000000"}, []string{"go_gc_gogc_percent 400", "go_gc_gomemlimit_bytes 1e+09"}},
	} {
		env, address := testenv.New(t), testenv.FindFreeAddress(t)
		startServer(t, env.BuildVariables(testCase.variables...), "serve", "--http", address)
		metrics := fetchURL(t, address+"/metrics")
		for _, expected := range testCase.expectedMetrics {
			if !strings.Contains(metrics, "\n"+expected+"\n") {
				t.Errorf("%v: got metrics %s, expected the line %q", testCase.variables, metrics, expected)
			}
		}
	}
}
