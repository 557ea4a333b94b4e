import type { ExpectedPage } from './expect-page';

const impact = [/Impact: (Critical|High|Medium)/];

export const industries: Record<string, ExpectedPage> = {
  '/industries/financial-services': {
    lists: {
      Threats: { items: 5, each: impact },
      Solutions: 4,
      Regulations: ['PCI DSS', 'SOX', 'Basel III', 'MiFID II'],
    },
  },
  '/industries/healthcare': {
    lists: {
      Threats: { items: 4, each: impact },
      Solutions: 4,
      Regulations: ['HIPAA', 'HITECH', 'FDA Guidelines', 'Joint Commission'],
      'Patient Safety': 3,
    },
    closing: ['/contact', '/services/compliance'],
  },
  '/industries/government': {
    heading: 'Government & Public Sector Security',
    opening: ['Security Clearance Certified', 'Classified Systems Expertise'],
    figures: ['15+', '25+', '100+', '24/7'],
    lists: {
      Threats: { items: 5, each: impact },
      Services: { items: 4, each: [/^(Top Secret|Secret|Public Trust) /], bullets: 'some' },
      'Clearance Levels': [/^Top Secret/, /^Secret/, /^Public Trust/],
      'Compliance Frameworks': 8,
      'Why Agencies Trust Us': [
        '15+ Years Track Record',
        'Clearance up to Top Secret/SCI',
        'National Security Focus',
      ],
    },
    closing: [
      'Request Government Security Briefing → /contact',
      'Government Red Team Services → /services/red-team',
    ],
  },
  '/industries/saas-tech': {
    figures: [
      '200+ SaaS platforms secured',
      '99.9% API security coverage',
      '24/7 DevSecOps support',
      '50+ cloud security experts',
    ],
    lists: {
      Challenges: { items: 4, each: impact },
      Solutions: {
        items: [
          'Cloud Security Assessments',
          'API Security Testing',
          'DevSecOps Integration',
          'SaaS Security Architecture',
        ],
        bullets: 4,
      },
      'Technology Stack': {
        items: [
          'Cloud Platforms',
          'Container Technologies',
          'Development Frameworks',
          'DevOps Tools',
        ],
        bullets: 'some',
      },
      'Compliance Standards': ['SOC 2 Type II', 'ISO 27001', 'GDPR', 'Cloud Security'],
      DevSecOps: ['Shift-Left Security', 'Cloud-Native Security', 'Developer Enablement'],
    },
    closing: [
      'Request SaaS Security Assessment → /contact',
      'API Security Testing → /services/penetration-testing',
    ],
  },
};
