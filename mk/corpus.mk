# `make corpus DATA=DIR` measures the techniques and the rating against public data, and their speed
# against other programs. docs/hints.md says what DIR holds. EXPLAINER is the command that runs
# SukakuExplainer's `serate`; without it that comparison is left out.
.PHONY: corpus

corpus: $(PROGRAM)
	$(if $(DATA),,$(error Name the folder that holds the data: make corpus DATA=DIR))
	EXPLAINER='$(EXPLAINER)' scripts/corpus.sh $(PROGRAM) '$(DATA)' $(PARTS)
