import { faceById } from '../../engine/art/face-choice.ts';
import { drawFaces } from '../../engine/art/faces.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { notice } from '../../screens/notice.ts';
import { chooseFace, faceChoices } from '../../tables/faces.ts';
import type { Table } from '../../tables/table.ts';
import { menu, menuOption, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { lineText } from '../text/lines.ts';
import type { InteractionContext } from './context.ts';
import { type Feature, slash } from './feature.ts';
import { change } from './respond.ts';
import { atTable, ofTable } from './slash-options.ts';

async function offerFaces(context: InteractionContext, table: Table): Promise<void> {
  const choices = faceChoices(table, context.userId);
  if (isRefusal(choices)) return context.refuse(choices);
  const { renderer, responder, services } = context;
  const { speaker, faces } = choices;
  const title = lineText.chooseFace(renderer.plain(speaker));
  const options = faces.map(({ id, label }) => menuOption(id, label));
  const rows = [row(menu(renderer.ids.make(KINDS.face, table.id), table.plain(title), options))];
  const messageId = await responder.privately(renderer.render(notice(title), { rows }));
  const data = await services.pngRenderer.png(drawFaces(faces));
  await responder.attach(messageId, [
    { name: 'faces.png', data, alt: lineText.faces(faces.map(({ label }) => label)) },
  ]);
}

function takeFace(context: InteractionContext, table: Table): Promise<void> {
  const [id = ''] = context.picked;
  const options = { reply: 'private', done: lineText.faceChosen(faceById(id).label) } as const;
  return change(context, table, (tx, actor) => chooseFace(tx, actor, id), options);
}

export const faceCommand: Feature = {
  commands: [slash('face', { run: atTable(offerFaces) })],
  controls: { [KINDS.face]: ofTable(takeFace) },
};
