name: LiteLLM
via: gateway
model: scripted
start: litellm --config {dir}/config.yaml --host 127.0.0.1 --port {port}
# LiteLLM reads its master key from the same variable.
api_key_env: LITELLM_MASTER_KEY
ready: /health/liveliness
version: python -c "from importlib.metadata import version; print(version('litellm'))"
env:
  HOME: "{dir}"
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
  LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True"
  LITELLM_LOCAL_BLOG_POSTS: "True"
  LITELLM_LOCAL_POLICY_TEMPLATES: "True"
  LITELLM_LOCAL_AUTOROUTER_PRESETS: "True"
  HF_HUB_OFFLINE: "1"
files:
  config.yaml: |
    model_list:
      - model_name: scripted
        litellm_params:
          model: openai/scripted
          api_base: {upstream}
          api_key: unused
          max_retries: 0
          # Otherwise it passes a Responses request on as it is.
          use_chat_completions_api: true
      # Choose one of these with --model, and LiteLLM asks its upstream in that API.
      - model_name: over-responses
        litellm_params:
          model: openai/responses/scripted
          api_base: {upstream}
          api_key: unused
          max_retries: 0
      - model_name: over-messages
        litellm_params:
          model: anthropic/scripted
          api_base: {upstream}/messages
          api_key: unused
          max_retries: 0
    router_settings:
      num_retries: 0
    litellm_settings:
      telemetry: false
      # Otherwise it asks its upstream in the Responses API.
      use_chat_completions_url_for_anthropic_messages: true
