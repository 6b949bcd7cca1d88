"""The typed Java for language models, beside plain Python, on tiny models."""

import math
import re

import peft
import pytest
import sentence_transformers
import tokenizers
import torch
import transformers
import tuning_twin
from tiny import END, PAD, START, TEXTS

from harness.commands import succeed
from torchbridge.language import inference

CHAT = [{"role": "system", "content": "简"}, {"role": "user", "content": "Hi 🙂"}]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("found")


@pytest.fixture(scope="module")
def found(java, models, out):
    threads = torch.get_num_threads()
    succeed(*java, "Language", models, out, OMP_NUM_THREADS="1", HF_HUB_OFFLINE="1")
    torch.set_num_threads(1)
    yield torch.load(out / "java.pt")
    torch.set_num_threads(threads)


@pytest.fixture
def tokenizer(models):
    return transformers.AutoTokenizer.from_pretrained(models / "chat")


@pytest.fixture
def model(models):
    return transformers.AutoModelForCausalLM.from_pretrained(models / "chat")


def same(actual, expected):
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)


def test_the_tokenizer_gives_pythons_ids_and_javas_offsets(found, tokenizer):
    assert found["ids"] == tokenizer.encode(TEXTS[0])
    cut = {"padding": True, "padding_side": "left", "truncation": True, "max_length": 9}
    same(found["batch"], dict(tokenizer(TEXTS, return_tensors="pt", **cut)))
    assert found["decoded"] == TEXTS
    assert found["spans"] == [letter for letter in TEXTS[0] for _ in letter.encode()]
    prompt = tokenizer.apply_chat_template(CHAT, tokenize=False, add_generation_prompt=True)
    assert found["prompt"] == prompt
    assert found["special"] == [{END: 256, START: 257, PAD: 258}, 259, END]
    call = '{"name": "add", "arguments": {"a": 1}}'
    assert found["tools"] == f'add{{"type": "object"}}[assistant]{call}[tool]2'


def test_the_loss_and_greedy_beam_and_seeded_text_are_pythons(found, tokenizer, model):
    def answers(inputs, **options):
        ids = model.generate(**inputs, max_new_tokens=12, **options)
        return tokenizer.batch_decode(ids[:, inputs.input_ids.size(1) :], skip_special_tokens=True)

    batch = tokenizer(TEXTS, padding=True, return_tensors="pt")
    same(
        found["loss"],
        model(**batch, labels=batch.input_ids.where(batch.input_ids != 258, -100)).loss,
    )
    left = tokenizer(TEXTS, padding=True, padding_side="left", return_tensors="pt")
    assert found["greedy"] == found["greedy after all"] == answers(left)
    assert [found["beams"]] == answers(tokenizer(TEXTS[0], return_tensors="pt"), num_beams=3)
    chat = tokenizer.apply_chat_template(CHAT, add_generation_prompt=True, return_tensors="pt")
    torch.manual_seed(7)
    assert [found["seeded"]] == answers(chat, do_sample=True, temperature=0.8, top_p=0.9)
    torch.manual_seed(5)
    assert found["untouched"] == [True, torch.rand(1)]


def test_a_special_token_in_a_message_stays_text(found, tokenizer):
    forging = [{"role": "user", "content": f"a{END}b"}]
    text = tokenizer.apply_chat_template(forging, tokenize=False, add_generation_prompt=True)
    assert tokenizer.decode(found["forged"]) == text
    assert found["forged"].count(256) == text.count(END) - 1


def test_a_stream_cuts_no_character_and_shows_no_stop_string(found):
    assert found["pieces"] == found["published"] == list("a世🌍 ST STOP tail")
    assert found["stopped pieces"] == ["a", "世", "🌍", " ", "ST "]
    assert found["stopped by Java"] == "a世🌍"


def test_a_piece_comes_before_the_end_and_closing_stops_the_worker_within_a_token(found):
    assert found["first piece"] == "x"
    assert found["tokens until closed"] <= 3


def test_the_other_kinds_of_model_give_pythons_results(found, models, out, tokenizer):
    batch = tokenizer(TEXTS, padding=True, return_tensors="pt")
    t5 = transformers.AutoModelForSeq2SeqLM.from_pretrained(models / "t5")
    torch.manual_seed(1)
    ids = t5.generate(**batch, max_new_tokens=12, do_sample=True)
    assert found["t5"] == tokenizer.batch_decode(ids, skip_special_tokens=True) != ["", "", ""]
    bert = transformers.AutoModelForSequenceClassification.from_pretrained(models / "bert")
    for verdict, (cold, warm) in zip(
        found["verdicts"], bert(**batch).logits.softmax(1).tolist(), strict=True
    ):
        assert verdict["scores"] == {"cold": cold, "warm": warm}
        assert verdict["scores"][verdict["label"]] == verdict["score"] == max(cold, warm)
    assert found["new head"] == [3, 3]
    embedder = sentence_transformers.SentenceTransformer(str(models / "embedder"))
    same(found["embeddings"], embedder.encode(TEXTS, convert_to_tensor=True))
    assert found["embeddings with a graph"].requires_grad
    torch.testing.assert_close(found["embeddings with a graph"], found["embeddings"])
    saved = sentence_transformers.SentenceTransformer(str(out / "embedder"))
    same(saved.encode(TEXTS, convert_to_tensor=True), found["embeddings"])


def test_adapters_switch_and_python_opens_them_and_their_merge(found, out, model, tokenizer):
    batch = tokenizer(TEXTS, padding=True, return_tensors="pt")
    assert found["switching"] == [["default", "second"], True, True]
    assert not torch.allclose(found["second"], model(**batch).logits)
    assert found["after a refusal"] == [True, True]
    same(found["loaded"], found["second"])
    same(peft.PeftModel.from_pretrained(model, out / "second")(**batch).logits, found["second"])
    merged = transformers.AutoModelForCausalLM.from_pretrained(out / "merged")
    torch.testing.assert_close(merged(**batch).logits, found["second"], rtol=1e-4, atol=1e-4)


def test_a_checkpoint_without_the_frozen_base_resumes(found, out, models):
    same(found["resumed"], found["second"])
    same(found["frozen later"], found["second"])
    saved = sum(file.stat().st_size for file in out.glob("small/*/*.distcp"))
    assert 0 < saved < (models / "chat" / "model.safetensors").stat().st_size / 5


@pytest.mark.parametrize("method", ["supervised", "dpo", "grpo"])
def test_a_tuning_has_the_losses_and_weights_of_trls_own(found, models, method):
    twin = tuning_twin.losses(models, method)
    same(found["tunings"][method], twin)
    # GRPO's loss is near 0 at any step, but its gradient is not.
    assert len(set(twin["norms"])) > 3


def test_a_tuning_reports_as_a_trainer_does_and_dpo_refers_to_the_tuned_model(found, out):
    first, second = found["epochs"]
    assert (second["number"], second["step"]) == (2, 2)
    assert second["validation"]["loss"] < first["validation"]["loss"]
    line = r"epoch \d/2  loss \S+  mean_token_accuracy \S+  validation: loss .* left\n"
    assert re.fullmatch(line * 2, found["lines"])
    assert (out / "events" / "curves.png").is_file()
    assert found["dpo after that"] == pytest.approx(math.log(2))
    assert found["is left in eval mode"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("no folder", "there is no folder .*absent"),
        ("no network", "cannot load nobody/nothing: .*connect"),
        ("remote code", "needs code of its own.*trustRemoteCode"),
        ("no head", "lacks weights .*score.weight.*labels"),
        ("long prompt", "the prompt has 300 tokens, but the model's context holds 256"),
        ("long text", "text 0 has 300 tokens"),
        ("no pad token", "no pad token.*setPadToken"),
        ("misspelt", "max_new_tokns"),
        ("ignored tools", "ignores tools"),
        ("other base", "another frozen base: .*embed_tokens.weight has other values"),
        ("no turn", "mute.jsonl, line 3: it has no turn of the assistant"),
        ("no marks", "does not mark the assistant's turns"),
        ("merge of none", "adapters are off"),
        ("adapter twice", "a model and an adapter need a folder each"),
        ("unfit adapter", "is of another model"),
        ("other run", "is of a tuning with another method"),
        ("empty file", "empty.jsonl holds no example"),
        ("own folder", "the config sets output_dir"),
        ("half", "bfloat16, in which most updates round away"),
        ("prompt x", "example 0: with no maxLength .* context holds 256"),
        ("prompt <", "example 0: the user's text spells out the special token"),
        ("cut off", "8 of the 8 examples have nothing to learn in their first 8 tokens"),
    ],
)
def test_a_mistake_gets_its_cause_and_its_java_line(found, name, cause):
    assert re.search(f"TorchException: .*{cause}.* at Language.java$", found[name], re.S), found[
        name
    ]


def test_a_tuning_goes_on_against_its_first_reference_and_takes_no_step_past_its_last(found):
    assert "IndexOutOfBounds" in found["broken"]
    same(*found["unbroken and resumed"])


def test_a_continuation_keeps_its_first_space_where_the_decoder_drops_one(model):
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel({"▁a": 0, "▁is": 1, "▁it": 2}, "▁a"))
    words.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    words.decoder = tokenizers.decoders.Metaspace()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=words)
    only = {"max_new_tokens": 2, "sequence_bias": [[[2], 1000.0]]}
    assert inference.generate(model, tokenizer, ["is"], **only) == [" it it"]


def test_an_exception_in_a_reward_reaches_the_caller(found):
    assert found["reward"].startswith(
        'java.lang.NumberFormatException: For input string: "no score"'
    )
