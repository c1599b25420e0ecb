import { expect, test } from 'vitest';
import { withFiles } from '../../../src/discord/render/body.ts';

test.each(['picture-1.png', 'Сказка.html', 'a"; name="b\r\n\r\n.txt'])(
  'an independent parser reads %j back whole',
  async (name) => {
    const data = Uint8Array.of(0, 13, 10, 45, 45, 255);
    const { body, headers } = withFiles({ content: 'Ура\r\n--' }, [{ name, data }]);
    const form = await new Response(body, { headers }).formData();
    expect([...form.keys()]).toEqual(['payload_json', 'files[0]']);
    expect(JSON.parse(form.get('payload_json'))).toEqual({ content: 'Ура\r\n--' });
    expect(decodeURIComponent(form.get('files[0]').name)).toBe(name);
    expect(new Uint8Array(await form.get('files[0]').arrayBuffer())).toEqual(data);
  },
);
