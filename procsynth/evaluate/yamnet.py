"""Google's YAMNet, from its published TensorFlow Lite file."""

import struct
import zipfile
from pathlib import Path
from typing import Any

import flatbuffers  # type: ignore[import-untyped]
import numpy as np
from ai_edge_litert import schema_py_generated as schema  # type: ignore[import-untyped]
from ai_edge_litert.interpreter import Interpreter  # type: ignore[import-untyped]
from numpy.typing import NDArray
from scipy.signal import resample_poly
from scipy.special import expit

from ..errors import ProcsynthError
from .clip_format import SAMPLE_RATE
from .hearing import Heard

_RATE = 16_000
_FRAME = 15_600
_HOP = 7_680
_PEAK = 0.9  # its scores depend on level


class Yamnet:
    """The file rounds scores to 1/256, which ties most labels at zero, so its last layer is redone in floats."""

    def __init__(self, path: Path) -> None:
        try:
            with zipfile.ZipFile(path) as metadata:
                self.labels = tuple(metadata.read("yamnet_label_list.txt").decode().splitlines())
            model = schema.ModelT.InitFromPackedBuf(path.read_bytes(), 0)
            self._embedding, weights, bias = _last_layer(model).inputs
            model.subgraphs[0].outputs = [self._embedding]  # the interpreter keeps nothing but outputs
            self._interpreter = Interpreter(model_content=_packed(model), num_threads=1)
            self._interpreter.allocate_tensors()
        except (OSError, zipfile.BadZipFile, struct.error, LookupError, TypeError, ValueError, RuntimeError) as error:
            raise ProcsynthError(
                f"{path} is not YAMNet with its labels; use Google's yamnet_audio_classifier_with_metadata.tflite"
            ) from error
        self._input = self._interpreter.get_input_details()[0]["index"]
        self._steps = {t["index"]: t["quantization_parameters"] for t in self._interpreter.get_tensor_details()}
        self._weights, self._bias = self._floats(weights), self._floats(bias)

    def hear(self, audio: NDArray[np.floating]) -> Heard:
        """A label's score is its highest over the frames, and the embedding is their mean."""
        levelled = _PEAK * audio / max(np.abs(audio).max(), 1e-9)
        wave = resample_poly(levelled, _RATE, SAMPLE_RATE).astype(np.float32)
        wave = np.pad(wave, (0, max(0, _FRAME - len(wave))))
        last = len(wave) - _FRAME
        embeddings = np.stack([self._embed(wave[start : start + _FRAME]) for start in (*range(0, last, _HOP), last)])
        scores = expit(embeddings @ self._weights.T + self._bias)
        return Heard(self.labels, scores.max(axis=0), embeddings.mean(axis=0))

    def _embed(self, frame: NDArray[np.float32]) -> NDArray[np.float32]:
        self._interpreter.set_tensor(self._input, frame)
        self._interpreter.invoke()
        return self._floats(self._embedding).ravel()

    def _floats(self, index: int) -> NDArray[np.float32]:
        values, steps = self._interpreter.get_tensor(index).astype(np.float32), self._steps[index]
        if not len(steps["scales"]):
            return values
        # Weights have a scale for each row.
        return ((values.T - steps["zero_points"].astype(np.float32)) * steps["scales"]).T


def _last_layer(model: Any) -> Any:
    kinds = [max(code.builtinCode, code.deprecatedBuiltinCode) for code in model.operatorCodes]
    dense = schema.BuiltinOperator.FULLY_CONNECTED
    return [operator for operator in model.subgraphs[0].operators if kinds[operator.opcodeIndex] == dense][-1]


def _packed(model: Any) -> bytes:
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())
