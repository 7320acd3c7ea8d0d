import { expect, test } from 'vitest';
import { isPlaceholder, isVague } from '../../../src/core/logs/vague.ts';

const cases = (text) => text.trim().split(/\s*[|\n]\s*/);

test.each(
  cases(`if needed | IF NEEDED | If Things Change | **When priorities shift.** | It isn’t working out | We re-evaluate
    It stops paying off | If the costs outweigh the benefits | If it's not going as we'd hoped | Something breaks
    kalau situasi berubah | Bila diperlukan | Jika hasilnya mengecewakan | Kalau ada pilihan yang lebih baik
    Kalau udah gak worth it`),
)('%s is vague', (condition) => expect(isVague(condition)).toBe(true));

test.each(
  cases(`the lease expires | We get paid | We break even | The server fails | Costs change | If it fails 3 times
    We change to Go | \`review\` changes | Results > expectations | See https://example.com | The data is lost
    Another team needs it | If things change, or the lease expires | Harga berubah | Pengguna berkurang
    Pengembang berhenti | Si la situation change | 状況が変わったら`),
)('%s says something, or may', (condition) => expect(isVague(condition)).toBe(false));

test.each(
  cases(`- | — | ... | … | ??? | n/a | N.A. | TBD | **tbd** | _Never._ | \`TODO\` | to-do | None yet! | xxx | (none)
    To be decided | Tidak\u00A0ada. | belum ditentukan | <…> | <condition> | *<what would end it>*. | \\<condition\\>
    {{ cancel_if }} | <!-- fill in -->`),
)('%s is a placeholder', (text) => expect(isPlaceholder(text)).toBe(true));

test.each(
  cases(`Never used for a month | None of the tests pass | Tidak ada pesanan sebulan | <5 orders or >9 refunds | 0
    <https://example.com/issues/1> | <b>Sales</b> fall <i>twice</i> | 契約終了`),
)('%s is no placeholder', (text) => expect(isPlaceholder(text)).toBe(false));

test('empty text is a placeholder, and not also vague', () => {
  expect([isPlaceholder(''), isPlaceholder(' \n'), isVague('')]).toEqual([true, true, false]);
});

test('a huge field is neither', () => {
  const text = 'if . '.repeat(200_000);
  expect([isPlaceholder(text), isVague(text)]).toEqual([false, false]);
});
