import type { ReactElement } from 'react';

export default function CampaignPage(): ReactElement {
  return <section className="card message" />;
}
