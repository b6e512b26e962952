import type { Classifier } from '../inference/onnx/classifier.ts';
import type { Encoder } from '../inference/onnx/encoder.ts';
import { modelSource, type ModelInput } from '../inference/onnx/model-source.ts';
import type { Context } from './context.ts';

// The ONNX runtime is large, so it is loaded only when a model is opened.

export async function openEncoder(model: ModelInput, context: Context): Promise<Encoder> {
  const { loadEncoder } = await import('../inference/onnx/encoder.ts');
  return loadEncoder(context.platform.modelFiles(modelSource(model), context.onProgress));
}

export async function openClassifier(model: ModelInput, context: Context): Promise<Classifier> {
  const { loadClassifier } = await import('../inference/onnx/classifier.ts');
  return loadClassifier(context.platform.modelFiles(modelSource(model), context.onProgress));
}
