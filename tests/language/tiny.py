"""Tiny models over single bytes, so that most characters take several tokens, and their data."""

import json
from importlib import resources

import sentence_transformers
import tokenizers
import torch
import transformers

END, START, PAD = "<|im_end|>", "<|im_start|>", "<|pad|>"
TEXTS = ["Hello 世界 🌍!", "猫", "naïve café 🙂 ok"]
CHATS = [
    [{"role": "user", "content": f"{text} {at}"}, {"role": "assistant", "content": f"好 {at} 👍"}]
    for at, text in enumerate(TEXTS * 3)
][:8]
PREFERENCES = [{"prompt": f"问 {at}:", "chosen": " yes 🙂", "rejected": " no"} for at in range(8)]
PROMPTS = [{"prompt": f"写 {at}:"} for at in range(8)]
_TOOLS = (
    "{% for tool in tools or [] %}{{ tool.function.name }}{{ tool.function.parameters | tojson }}"
    "{% endfor %}{% for message in messages %}[{{ message.role }}]{{ message.content }}"
    "{% for call in message.tool_calls or [] %}{{ call.function | tojson }}{% endfor %}{% endfor %}"
)


def _tokenizer(**special):
    letters = [*sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet()), END, START, PAD]
    bytewise = tokenizers.Tokenizer(
        tokenizers.models.BPE({letter: at for at, letter in enumerate(letters)}, [])
    )
    bytewise.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(False, use_regex=False)
    bytewise.decoder = tokenizers.decoders.ByteLevel()
    bytewise.add_special_tokens([END, START, PAD])
    return transformers.PreTrainedTokenizerFast(tokenizer_object=bytewise, eos_token=END, **special)


def build(folder):
    torch.manual_seed(0)
    ids = {"vocab_size": 259, "eos_token_id": 256, "bos_token_id": 257, "pad_token_id": 258}
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, **ids}
    sizes |= {"num_attention_heads": 2, "max_position_embeddings": 256, "initializer_range": 0.2}
    smollm2 = (resources.files("trl") / "chat_templates" / "smollm2.jinja").read_text()
    t5 = transformers.T5Config(d_model=16, d_ff=16, d_kv=8, num_layers=1, num_heads=2, **ids)
    t5.decoder_start_token_id = 258
    bert = transformers.BertConfig(id2label={0: "cold", 1: "warm"}, **sizes)
    llama = transformers.LlamaForCausalLM(transformers.LlamaConfig(attention_dropout=0.1, **sizes))
    for name, model, tokenizer in [
        ("chat", llama, _tokenizer(pad_token=PAD, chat_template=smollm2)),
        ("unpadded", llama, _tokenizer(chat_template=_TOOLS)),
        ("t5", transformers.T5ForConditionalGeneration(t5), _tokenizer(pad_token=PAD)),
        ("bert", transformers.BertForSequenceClassification(bert), _tokenizer(pad_token=PAD)),
    ]:
        model.save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    sentence_transformers.SentenceTransformer(str(folder / "bert")).save(str(folder / "embedder"))
    (folder / "remote").mkdir()
    own_code = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (folder / "remote" / "config.json").write_text(json.dumps(own_code))
    (folder / "remote" / "own.py").write_text("raise SystemExit('it ran')")
    _tokenizer().save_pretrained(folder / "remote")
    for name, rows in [("chats", [{"messages": one} for one in CHATS]), ("prefs", PREFERENCES)]:
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        (folder / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")
