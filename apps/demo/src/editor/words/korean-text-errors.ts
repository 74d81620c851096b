import type { SnakeError } from '@snake/core';

const KEEP_APART = '몸통 사이를 한 칸 띄워 주세요.';
const rowWidth = ({ length, cols }: SnakeError['values']): string =>
  `이 줄은 ${length}칸인데 맵의 너비는 ${cols}칸이에요.`;

/** Korean messages for `parseLevel`'s errors, by their `reason`. */
const LEVEL_ERRORS: Record<string, (values: SnakeError['values']) => string> = {
  'empty-level': () => '맵이 비어 있어요.',
  'small-level': ({ min, cols, rows }) =>
    `맵은 ${min}×${min} 이상이어야 하는데 지금은 ${cols}×${rows} 크기예요.`,
  'blank-line': () => '중간에 빈 줄이 있어요. 바닥은 마침표(.)로 채워 주세요.',
  'unknown-character': ({ character, code }) =>
    `알 수 없는 문자(${JSON.stringify(character)})가 있어요. 문자 코드: ${code}. ` +
    '벽은 #, 바닥은 마침표(.), 먹이는 $, 머리는 ^ > v <, 몸통은 o로 그려 주세요.',
  'long-row': rowWidth,
  'short-row': (values) => `${rowWidth(values)} 줄 양 끝의 바닥은 마침표(.)로 써 주세요.`,
  'ambiguous-spaces': (values) =>
    `${rowWidth(values)} 줄 앞의 공백이 바닥인지 들여쓰기인지 알 수 없어요. ` +
    '모든 줄의 길이를 맞추거나 줄 양 끝의 바닥을 마침표(.)로 써 주세요.',
  'too-many-rows': ({ max }) => `세로는 ${max}칸까지만 쓸 수 있어요.`,
  'too-many-columns': ({ max }) => `가로는 ${max}칸까지만 쓸 수 있어요.`,
  'too-many-snakes': ({ max }) => `뱀은 ${max}마리까지만 놓을 수 있어요.`,
  'too-many-foods': ({ max }) => `먹이는 ${max}개까지만 놓을 수 있어요.`,
  'past-limit': ({ max }) => `글이 너무 길어요. 한도: ${max}`,
  'no-room': () => '뱀을 놓을 자리가 없어요. 두 칸을 비우거나 뱀을 직접 그려 주세요.',
  'loose-body': () => '이 몸통이 머리에서 한 줄로 이어지지 않아요.',
  'forked-body': () => '몸통이 중간에 갈라져서 여기까지 이어지지 않아요.',
  'ambiguous-body': () => `몸통이 이어지는 순서가 분명하지 않아요. ${KEEP_APART}`,
  'tangled-body': () => `몸통이 너무 많이 맞닿아 있어서 읽을 수 없어요. ${KEEP_APART}`,
};

export function describeTextError({ reason, values, position }: SnakeError): string {
  const where = position ? `${position.line}행 ${position.column}열: ` : '';
  return where + (LEVEL_ERRORS[reason]?.(values) ?? '이 맵은 플레이할 수 없어요.');
}
