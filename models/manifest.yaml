# The models that `ridley models fetch` knows. No weights are kept here.
#
# source     the publisher's repository on the Hugging Face hub, converted if `published` is refused
# published  ready-made files: GGUF, or for Whisper those of CTranslate2
# size_mb    on disk once fetched
# adapter    a LoRA in this folder that teaches the model Ridley's skills

smollm2-135m:
  source: HuggingFaceTB/SmolLM2-135M-Instruct
  licence: Apache-2.0
  parameters_m: 135
  size_mb: 145
  quantisation: Q8_0
  published:
    repo: bartowski/SmolLM2-135M-Instruct-GGUF
    model: SmolLM2-135M-Instruct-Q8_0.gguf
  adapter: smollm2-135m-planner.gguf

smollm2-360m:
  source: HuggingFaceTB/SmolLM2-360M-Instruct
  licence: Apache-2.0
  parameters_m: 360
  size_mb: 386
  quantisation: Q8_0
  published:
    repo: bartowski/SmolLM2-360M-Instruct-GGUF
    model: SmolLM2-360M-Instruct-Q8_0.gguf

smollm2-1.7b:
  source: HuggingFaceTB/SmolLM2-1.7B-Instruct
  licence: Apache-2.0
  parameters_m: 1700
  size_mb: 991
  quantisation: Q4_0
  published:
    repo: bartowski/SmolLM2-1.7B-Instruct-GGUF
    model: SmolLM2-1.7B-Instruct-Q4_0.gguf

smolvlm-256m:
  source: HuggingFaceTB/SmolVLM-256M-Instruct
  licence: Apache-2.0
  parameters_m: 256
  size_mb: 279
  quantisation: Q8_0
  published:
    repo: ggml-org/SmolVLM-256M-Instruct-GGUF
    model: SmolVLM-256M-Instruct-Q8_0.gguf
    mmproj: mmproj-SmolVLM-256M-Instruct-Q8_0.gguf

minilm-l6:
  source: sentence-transformers/all-MiniLM-L6-v2
  licence: Apache-2.0
  parameters_m: 23
  size_mb: 25
  quantisation: Q8_0
  published:
    repo: second-state/All-MiniLM-L6-v2-Embedding-GGUF
    model: all-MiniLM-L6-v2-Q8_0.gguf

smolvlm-500m:
  source: HuggingFaceTB/SmolVLM-500M-Instruct
  licence: Apache-2.0
  parameters_m: 500
  size_mb: 546
  quantisation: Q8_0
  published:
    repo: ggml-org/SmolVLM-500M-Instruct-GGUF
    model: SmolVLM-500M-Instruct-Q8_0.gguf
    mmproj: mmproj-SmolVLM-500M-Instruct-Q8_0.gguf

whisper-tiny.en:
  source: openai/whisper-tiny.en
  licence: Apache-2.0
  parameters_m: 39
  size_mb: 78
  quantisation: float16
  published:
    repo: Systran/faster-whisper-tiny.en
    model: model.bin
    beside: [config.json, tokenizer.json, vocabulary.txt]

whisper-base.en:
  source: openai/whisper-base.en
  licence: Apache-2.0
  parameters_m: 74
  size_mb: 148
  quantisation: float16
  published:
    repo: Systran/faster-whisper-base.en
    model: model.bin
    beside: [config.json, tokenizer.json, vocabulary.txt]
