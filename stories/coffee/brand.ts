import type { LabelOverrides, Theme } from '@snake/react';
import bean from './bean.svg';
import './coffee.css';
import cup from './cup.svg';
import golden from './golden-bean.svg';
import table from './table.svg';

export const theme: Theme = {
  images: { head: cup, food: bean, golden, background: table },
  colors: {
    background: '#ecd3ab',
    frame: '#6b4226',
    player1: '#a9683a',
    food: '#c8553d',
    bonus: '#f2b632',
    panel: '#33200f',
    text: '#fff6e6',
  },
};

export const labels: LabelOverrides = {
  board: 'Bean Run',
  apple: 'Bean',
  varieties: { golden: 'Golden bean' },
};
