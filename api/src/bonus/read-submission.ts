import { z } from "zod";

export const neptunSchema = z
  .string()
  .trim()
  .regex(/^[A-Za-z\d]{6}$/)
  .toUpperCase();

const submissionSchema = z.object({ neptun: neptunSchema, token: z.string().trim().min(1) });

export type Submission = z.output<typeof submissionSchema>;

export function readSubmission(body: unknown): Submission | undefined {
  return submissionSchema.safeParse(body).data;
}
