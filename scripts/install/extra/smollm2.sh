#!/usr/bin/env bash
# A small real model for live runs. It is published as safetensors, which Ollama's importer turns into GGUF.
source "$(dirname "$0")/../common.sh"

model='HuggingFaceTB/SmolLM2-135M-Instruct'
is_installed smollm2 "$model q8_0" && exit
bash "$(dirname "$0")/../ollama.sh"
bash "$(dirname "$0")/../llama-server.sh"
echo "Downloading and converting $model"
folder="$real/smollm2"
rm -rf "$folder"
mkdir -p "$folder/work/source"
for file in config.json generation_config.json special_tokens_map.json tokenizer.json tokenizer_config.json model.safetensors; do
  curl --fail --silent --show-error --location --output "$folder/work/source/$file" \
    "${HF_ENDPOINT:-https://huggingface.co}/$model/resolve/main/$file"
done

port="$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')"
export HOME="$folder/work" OLLAMA_MODELS="$folder/work/models" OLLAMA_HOST="127.0.0.1:$port" OLLAMA_NO_CLOUD=1
"$real/ollama/bin/ollama" serve >"$folder/work/ollama.log" 2>&1 &
server=$!
trap 'kill "$server" 2>/dev/null || true' EXIT
curl --silent --output /dev/null --retry 60 --retry-delay 1 --retry-connrefused "http://$OLLAMA_HOST/"
echo "FROM $folder/work/source" >"$folder/work/Modelfile"
"$real/ollama/bin/ollama" create smollm2 --file "$folder/work/Modelfile" 2>"$folder/work/create.log"
converted="$("$real/ollama/bin/ollama" show smollm2 --modelfile | sed -n 's/^FROM //p')"
"$real/llama-server/bin/llama-quantize" "$converted" "$folder/smollm2-135m-instruct-q8_0.gguf" q8_0 1 >"$folder/work/quantize.log" 2>&1
kill "$server"
wait "$server" || true
rm -rf "$folder/work"
mark_installed smollm2 "$model q8_0"
