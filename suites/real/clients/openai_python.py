"""Reads jobs from standard input, and writes what a caller of openai-python would get for each."""

import base64
import json
import sys
import warnings

import httpx2
from openai import OpenAI

warnings.simplefilter("ignore")
job = {}


def answer(_request):
    headers = {"content-type": job["contentType"]}
    return httpx2.Response(job["status"], headers=headers, content=base64.b64decode(job["body"]))


client = OpenAI(
    api_key="unused",
    base_url="http://127.0.0.1/v1",
    max_retries=0,
    http_client=httpx2.Client(transport=httpx2.MockTransport(answer)),
)


def at(value, *names):
    for name in names:
        value = getattr(value, name, None)
    return value


def strict_tools():
    functions = [tool for tool in job["tools"] if not tool["freeform"]]
    return [{"name": tool["name"], "parameters": tool["parameters"], "strict": True} for tool in functions]


def chat():
    tools = [{"type": "function", "function": tool} for tool in strict_tools()]
    request = {"model": "m", "messages": [], "tools": tools}
    if job["stream"]:
        with client.chat.completions.stream(**request) as stream:
            completion = stream.get_final_completion()
    else:
        completion = client.chat.completions.create(**request)
    message = completion.choices[0].message
    calls = [(call, at(call, "function") or at(call, "custom")) for call in message.tool_calls or []]
    return {
        "role": message.role,
        "text": [[choice.message.content or "" for choice in completion.choices], message.refusal or ""],
        "reasoning": at(message, "reasoning_content") or "",
        "calls": [
            {
                "id": call.id,
                "call": [call.type, at(called, "name"), at(called, "arguments"), at(called, "input")],
            }
            for call, called in calls
        ],
        "finish": completion.choices[0].finish_reason,
        "usage": [at(completion.usage, "prompt_tokens"), at(completion.usage, "completion_tokens")],
    }


def responses():
    request = {
        "model": "m",
        "input": "Hi",
        "tools": [{"type": "function", **tool} for tool in strict_tools()],
    }
    running = {}
    if job["stream"]:
        with client.responses.stream(**request) as stream:
            response = None
            for event in stream:
                if hasattr(event, "snapshot"):
                    running[event.type] = event.snapshot
                # The helper has a final response only after response.completed.
                if event.type in ("response.incomplete", "response.failed"):
                    response = event.response
            response = response or stream.get_final_response()
    else:
        response = client.responses.create(**request)
    thoughts = [item for item in response.output if item.type == "reasoning"]
    parts = [part for item in thoughts for field in ("summary", "content") for part in at(item, field) or []]
    return {
        "reported": at(response.error, "message"),
        "text": response.output_text,
        "reasoning": "".join(str(at(part, "text") or "") for part in parts),
        "calls": [
            {"id": item.call_id, "call": [item.name, at(item, "arguments"), at(item, "input")]}
            for item in response.output
            if item.type in ("function_call", "custom_tool_call")
        ],
        "finish": [
            response.status,
            at(response.incomplete_details, "reason") if response.status == "incomplete" else None,
        ],
        "usage": [at(response.usage, "input_tokens"), at(response.usage, "output_tokens")],
        "running": running,
    }


READERS = {"chat": chat, "responses": responses}
outcomes = []
for job in json.load(sys.stdin):
    try:
        outcomes.append([READERS[job["api"]]()])
    except Exception as error:
        outcomes.append([{"threw": str(error)}])
json.dump(outcomes, sys.stdout, default=repr)
