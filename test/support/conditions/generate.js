import { CAMPAIGNS, TODAY } from './exports.js';

// Makes a condition twice: as a text, and as SQL that is written from docs/watches.md. It shares no code with the
// compiler. In the SQL, a period is a row of `steps`, and unknown is NULL.

const FILES = { ads: 'ads/*.csv', days: 'days.csv', shop: 'shop.csv' };
const UNITS = { day: 'hari', week: 'minggu', month: 'bulan', quarter: 'kuartal' };
const STRIDE = { day: [1, 'days'], week: [7, 'days'], month: [1, 'months'], quarter: [3, 'months'] };
const AGGREGATES = {
  total: ['sum of', 'jumlah'],
  avg: ['average of', 'rata-rata'],
  median: ['median of', 'median'],
  max: ['highest', 'tertinggi'],
  min: ['lowest', 'terendah'],
};
const COMPARISONS = {
  '>': ['is above', 'di atas'],
  '<': ['is below', 'kurang dari'],
  '>=': ['is at least', 'minimal'],
  '<=': ['is at most', 'maksimal'],
  '=': ['is', 'sama dengan'],
};

const back = (day, count, unit) => `date(${day}, '-${count * STRIDE[unit][0]} ${STRIDE[unit][1]}')`;
/** An operand that is needed several times is worked out once. */
const withBoth = (a, b, body) => `(SELECT ${body} FROM (SELECT ${a} AS a, ${b} AS b LIMIT -1 OFFSET 0))`;
const divided = (a, b) => withBoth(a, b, 'CASE WHEN b <> 0 THEN 1.0 * a / b WHEN b = 0 AND a <> 0 THEN a * 9e999 END');
const ENDLESS = 'a = b AND abs(a) = 9e999';
const compared = (a, sign, b) =>
  withBoth(a, b, `CASE WHEN ${ENDLESS} THEN NULL ELSE round(a, 8) ${sign} round(b, 8) END`);

export function randomCondition({ upTo, chance, pick }) {
  const language = upTo(1);
  const say = (...both) => both[language];
  const spaced = (...parts) => parts.filter(Boolean).join(' ');
  const features = new Set();
  const uses = (feature) => features.add(feature) && true;

  const unit = pick('month', 'month', 'month', 'month', 'quarter', 'week', 'day');
  const units = (count) => `${count} ${say(unit + (count > 1 ? 's' : ''), UNITS[unit])}`;
  const since = unit === 'day' ? pick('2026-11-10', '2026-11-20') : pick('2026-07-01', '2026-07-08', '2026-08-20');
  const [from, by] = [chance(0.1) && unit !== 'day' && '2026-09-01', chance(0.12) && '2026-11-24'];
  const start = from || since;
  const among = unit === 'quarter' || chance(0.5) ? 1 : 2 + upTo(2);
  const needed = among > 2 && chance(0.6) ? among - 1 : among;
  const on = !by && among === 1 && chance(0.12) && (unit === 'day' ? '2026-11-25' : '2026-09-20');
  const except = unit === 'month' && chance(0.15) && pick('2026-09', '2026-10');
  const namesUnit = among > 1 && chance(0.7);
  uses(unit);

  /** The last figure that named its files, and whether a figure may lean on it here. */
  let [donor, mayLean] = [null, false];

  function number(value, ending = '') {
    const digits = (figure) => String(figure).replace('.', say('.', ','));
    const inThousands = !ending && value > 0 && value % 10 === 0 && uses('thousands');
    return inThousands ? digits(value / 1000) + say('k', ' ribu') : digits(value) + ending;
  }

  function figureSql({ report, column, aggregate, name, containing, reach }, period, row) {
    const soFar =
      report === 'days'
        ? `'${start}'`
        : `(SELECT min(start) FROM calendar WHERE unit = 'month' AND middle >= '${start}')`;
    const first =
      reach === 'soFar'
        ? `CASE WHEN ${soFar} <= ${period.end} THEN ${soFar} ELSE ${period.start} END`
        : reach
          ? back(period.start, reach - 1, unit)
          : period.start;
    const inRange = `report = '${report}' AND start BETWEEN ${first} AND ${period.end}`;
    const days = `julianday(${period.end}) - julianday(${first}) + 1`;
    const isCovered = `(SELECT total(julianday(min(end, ${period.end})) - julianday(max(start, ${first})) + 1) FROM covered
      WHERE report = '${report}' AND start <= ${period.end} AND end >= ${first}) = ${days}`;
    const filter = row ? `name = ${row}` : name ? `name = '${name}'` : containing ? `name LIKE '%${containing}%'` : '1';
    // A month's export without the named row has no figure for it. A day without it adds nothing.
    const hasRow = name && report === 'ads' ? `count(*) = (SELECT count(*) FROM covered WHERE ${inRange})` : '1';
    const ranked = `SELECT ${column} AS v, row_number() OVER (ORDER BY ${column}) AS n, count(*) OVER () AS size FROM cells WHERE ${inRange} AND ${filter}`;
    const folded =
      aggregate === 'median'
        ? `(SELECT avg(v) FROM (${ranked}) WHERE n IN ((size + 1) / 2, (size + 2) / 2))`
        : `${aggregate ?? 'max'}(${column})`;
    const value = column ? `CASE WHEN count(${column}) = count(*) AND ${hasRow} THEN ${folded} END` : 'count(*)';
    return `(SELECT CASE WHEN ${isCovered} THEN ${value} END FROM cells WHERE ${inRange} AND ${filter})`;
  }

  function figure({ column = pick('Cost', 'Clicks'), anyRow, mayReach = true } = {}) {
    const leans = donor && mayLean && (anyRow ? donor.anyRow : !donor.anyRow && donor.report !== 'shop' && chance(0.5));
    const isShop = !leans && !anyRow && column !== 'Rate' && STRIDE[unit][1] === 'months' && chance(0.1);
    const report = leans
      ? donor.report
      : isShop
        ? 'shop'
        : STRIDE[unit][1] === 'months' && chance(0.7)
          ? 'ads'
          : 'days';
    const ownRows = () =>
      isShop || anyRow
        ? {}
        : pick(
            {},
            { name: pick(...CAMPAIGNS) },
            { name: pick(...CAMPAIGNS) },
            { containing: pick('mugs', 'BLUE', 'nothing') },
          );
    const newRows = leans && !anyRow && chance(0.3) && ownRows();
    const { name, containing } = newRows || (leans ? donor : ownRows());
    const reach = leans ? donor.reach : !anyRow && mayReach && chance(0.25) && pick(2, 3, 'soFar');
    const mayBePlain = unit === 'month' && report !== 'days' && !reach && (name || isShop || anyRow);
    const counts = !anyRow && !isShop && column !== 'Rate' && chance(0.12) && uses('count');
    const aggregate =
      counts || (mayBePlain && chance(0.7))
        ? null
        : column === 'Rate'
          ? pick('avg', 'max')
          : pick('total', 'total', ...Object.keys(AGGREGATES));
    const node = {
      report,
      column: counts ? null : isShop ? 'Orders' : column,
      aggregate,
      name,
      containing,
      reach,
      anyRow,
    };
    // `so far` names no unit, so the run or the export must give it.
    if (reach === 'soFar' && !namesUnit && !(unit === 'month' && report !== 'days')) node.reach = 2;
    [aggregate ?? 'plain', report, name && 'name', containing && 'containing', leans && 'leans']
      .filter(Boolean)
      .forEach(uses);
    if (node.reach) uses(node.reach === 'soFar' ? 'so far' : 'over');

    const named = name
      ? `${say('of', 'untuk')} "${name}"`
      : containing && `${say('containing', 'yang mengandung')} "${containing}"`;
    const rows = anyRow
      ? say('of any row', 'untuk baris mana pun')
      : (named ?? (newRows && say('of all rows', 'untuk semua baris')));
    const needsPer =
      (aggregate || counts) && (leans ? !donor.hasPer : true) && !namesUnit && !(unit === 'month' && report !== 'days');
    const over =
      node.reach === 'soFar'
        ? say('so far', 'sejauh ini')
        : node.reach && `${say('over', 'sepanjang')} ${units(node.reach)}`;
    const time = leans && node.reach ? null : over || (needsPer && `per ${say(unit, UNITS[unit])}`);
    if (!leans) donor = { ...node, hasPer: needsPer };
    mayLean = true;
    const text = spaced(
      aggregate && say(...AGGREGATES[aggregate]),
      counts ? say('count of rows', 'banyak baris') : `"${node.column}"`,
      (!leans || newRows) && rows,
      !leans && `${say('in', 'dalam')} \`${FILES[report]}\``,
      time,
    );
    return {
      text,
      strength: 3,
      isBare: /^"\w+"$/.test(text),
      sql: (period, row) => figureSql(node, period, anyRow && row),
      node,
    };
  }

  /** The first figure of a side names its files, so that no later one can be meant for it. */
  function side(depth, options) {
    mayLean = Boolean(options.anyRow) && donor?.anyRow === true;
    return expression(depth, options);
  }

  function expression(depth, options) {
    if (depth === 0 || chance(0.35)) {
      const one = figure(options);
      // On the right, a bare name could be a row. Naming the files says that it is a column.
      if (!options.isRight || !one.isBare) return one;
      if (options.anyRow && !one.node.aggregate && !options.leadAggregate) return uses('bare column') && one;
      if (options.anyRow) return { text: '3', strength: 3, sql: () => '3' };
      mayLean = false;
      return figure(options);
    }
    const left = expression(depth - 1, options);
    const wrap = ({ text, strength }, least) => (strength < least ? uses('parentheses') && `(${text})` : text);
    if (chance(0.2)) {
      const [percent, factor] = [chance(0.5), pick(2, 3, 0.5)];
      const words = percent ? `${factor * 50}% ${say('of', 'dari')}` : `${number(factor)} ${say('times', 'kali')}`;
      uses(percent ? 'share of' : 'times');
      return {
        text: `${words} ${wrap(left, 3)}`,
        strength: 3,
        sql: (...at) => `(${percent ? factor / 2 : factor} * ${left.sql(...at)})`,
      };
    }
    const sign = pick('+', '-', '*', '/', '/');
    const constant = chance(0.3) && 1 + upTo(9);
    const right = constant
      ? { text: number(constant), strength: 3, sql: () => String(constant) }
      : expression(depth - 1, options);
    const strength = '+-'.includes(sign) ? 1 : 2;
    uses(sign);
    const sql = (...at) => {
      const [a, b] = [left.sql(...at), right.sql(...at)];
      return sign === '/' ? divided(a, b) : strength === 1 ? `round(${a} ${sign} ${b}, 11)` : `(${a} * ${b})`;
    };
    return { text: `${wrap(left, strength)} ${sign} ${wrap(right, strength + 1)}`, strength, sql };
  }

  const NOW = { start: 'step.start', end: 'step.end' };

  function change(options) {
    const baseline = pick(
      'period',
      unit === 'day' ? 'period' : 'unit',
      unit === 'month' || unit === 'quarter' ? 'year' : 'period',
      'start',
    );
    const left = side(baseline === 'start' ? 0 : 1, { ...options, mayReach: false });
    const step = baseline === 'year' ? 'month' : unit;
    const count = baseline === 'year' ? 12 : 1;
    const isThere = `(SELECT total(julianday(min(covered.end, calendar.end)) - julianday(max(covered.start, calendar.start)) + 1) FROM covered
      WHERE report = '${left.node?.report}' AND covered.start <= calendar.end AND covered.end >= calendar.start) = julianday(calendar.end) - julianday(calendar.start) + 1`;
    const ofStart = (
      edge,
    ) => `coalesce((SELECT max(${edge}) FROM calendar WHERE unit = '${unit}' AND end < '${start}' AND ${isThere}),
      (SELECT min(${edge}) FROM calendar WHERE unit = '${unit}' AND middle >= '${start}' AND ${isThere}))`;
    const earlier =
      baseline === 'start'
        ? { start: ofStart('start'), end: ofStart('end') }
        : {
            start: back(NOW.start, count, step),
            end: `date(${back(`date(${NOW.end}, '+1 day')`, count, step)}, '-1 day')`,
          };
    const [falls, amount, percent] = [chance(0.5), pick(0, 10, 25, 50), chance(0.7)];
    const [moved, reached, sign] = falls ? ['<', '<=', '-'] : ['>', '>=', '+'];
    const target = `CASE WHEN abs(b) = 9e999 THEN b ELSE b ${sign} ${percent ? `abs(b) * ${amount / 100}` : amount} END`;
    const holds = `CASE WHEN ${ENDLESS} THEN NULL ELSE round(a, 8) ${moved} round(b, 8) AND round(a, 8) ${reached} round(${target}, 8) END`;
    const words = {
      period: say('last period', 'periode lalu'),
      unit: say(`last ${unit}`, `${UNITS[unit]} lalu`),
      year: say('last year', 'tahun lalu'),
      start: say('the start', 'awal'),
    };
    uses(`change from ${baseline}`);
    const by = amount > 0 && spaced(say('by', ''), number(amount, percent ? '%' : ''));
    const text = spaced(
      left.text,
      falls ? say('falls', 'turun') : say('rises', 'naik'),
      by,
      say('from', 'dari'),
      words[baseline],
    );
    return { text, left: left.sql(NOW), sql: withBoth(left.sql(NOW), left.sql(earlier), holds), alone: 'NULL' };
  }

  function comparison(options = {}) {
    const sign = pick('>', '>', '<', '<', '>=', '<=', '=');
    const kind = pick('number', 'number', 'number', 'figures', 'rate', options.anyRow ? 'number' : 'row');
    const left =
      kind === 'rate'
        ? side(0, { ...options, column: 'Rate' })
        : side(kind === 'row' || options.anyRow ? upTo(1) : 2, options);
    const value = pick(0, upTo(12), upTo(40), upTo(200) / 2);
    let right = { text: number(value), sql: () => String(value) };
    if (kind === 'rate') right = uses('percent') && { text: number(value % 20, '%'), sql: () => String(value % 20) };
    if (kind === 'figures')
      right = side(1, { ...options, isRight: true, leadAggregate: !left.node || left.node.aggregate });
    if (kind === 'row' && left.node?.column && left.node.report !== 'shop') {
      const name = pick(...CAMPAIGNS);
      right = uses('bare row') && {
        text: `"${name}"`,
        sql: (at) => figureSql({ ...left.node, name, containing: null }, at),
      };
    }
    uses(sign);
    const row = options.anyRow && 'candidate.name';
    return {
      text: spaced(left.text, chance(0.2) ? sign : say(...COMPARISONS[sign]), right.text),
      left: !row && left.sql(NOW),
      sql: compared(left.sql(NOW, row), sign, right.sql(NOW, row)),
      alone: 'NULL',
    };
  }

  function joined(operands) {
    const join = pick('AND', 'OR');
    uses(join);
    const word = join === 'AND' ? say('and', 'dan') : say('or', 'atau');
    const all = (key) => `(${operands.map((operand) => operand[key]).join(` ${join} `)})`;
    const text = operands.map((one) => (one.isJoin ? uses('groups') && `(${one.text})` : one.text)).join(` ${word} `);
    return {
      text,
      isJoin: true,
      left: operands.find(({ left }) => left !== undefined)?.left,
      sql: all('sql'),
      alone: all('alone'),
    };
  }

  function anyRow() {
    donor = null;
    const tests = Array.from({ length: 1 + upTo(1) }, () => comparison({ anyRow: true }));
    const body = tests.length > 1 ? joined(tests) : tests[0];
    const { report } = donor;
    donor = null;
    const rows = `SELECT DISTINCT name FROM cells WHERE report = '${report}' AND start BETWEEN step.start AND step.end`;
    const isCovered = `EXISTS (SELECT 1 FROM covered WHERE report = '${report}' AND start <= step.start AND end >= step.end)`;
    const some = `(SELECT nullif(coalesce(max(coalesce(${body.sql}, 0.5)), 0), 0.5) FROM (${rows}) AS candidate)`;
    return uses('any row') && { ...body, sql: `CASE WHEN ${isCovered} THEN ${some} END` };
  }

  function after() {
    const day = pick('2026-11-30', '2026-12-09', TODAY, '2027-06-30');
    const sql = `('${TODAY}' > '${day}' AND '${by || on || TODAY}' > '${day}')`;
    return uses('after') && { text: `${say('after', 'setelah')} ${day}`, sql, alone: sql };
  }

  function logic(depth, isFirst) {
    if (depth > 0 && chance(0.4))
      return joined(Array.from({ length: 2 + upTo(1) }, (_, n) => logic(depth - 1, isFirst && n === 0)));
    const mayBeAny = unit !== 'quarter';
    return !isFirst && chance(0.12)
      ? after()
      : mayBeAny && chance(0.15)
        ? anyRow()
        : chance(0.25)
          ? change({})
          : comparison();
  }

  const { text, left, sql, alone } = logic(2, true);
  const periods = namesUnit ? units(among) : `${among} ${say('periods', 'periode')}`;
  const run =
    needed < among
      ? `${say('in', 'dalam')} ${needed} ${say('of', 'dari')} ${periods}`
      : `${say('for', 'selama')} ${periods}`;
  const ending = [
    among > 1 && uses(needed < among ? 'some of' : 'run') && run,
    from && uses('from') && `${say('from', 'mulai')} ${from}`,
    by && uses('by') && `${say('by', 'paling lambat')} ${by}`,
    on && uses('on') && `${say('on', 'pada')} ${on}`,
    except && uses('except') && `${say('except', 'kecuali')} ${except}`,
  ];
  const counts = spaced(
    `unit = '${unit}' AND middle >= '${start}'`,
    by && `AND end <= '${by}'`,
    on && `AND '${on}' BETWEEN start AND end`,
    except && `AND start NOT LIKE '${except}%'`,
  );
  return {
    text: spaced(text, ...ending),
    since,
    features,
    sql: `SELECT key, holds, value, alone, total(holds) OVER (ORDER BY start ROWS ${among - 1} PRECEDING) >= ${needed} AS meets
      FROM (SELECT key, start, ${sql} AS holds, ${left || 'NULL'} AS value, ${alone} AS alone FROM calendar AS step WHERE ${counts})`,
    hasValue: Boolean(left),
  };
}
